//! LaTeX from a paper, as the plain text that it prints. What is not known stays, to be refused.

use super::lines::Line;
use super::session::is_command;

pub fn as_plain(lines: Vec<Line>) -> Vec<Line> {
    let is_prompt = |line: &Line| is_command(&line.text) && line.text.matches('$').count() < 2;
    let is_source = |line: &Line| !line.is_comment() && !is_prompt(line);
    let shows_latex = |line: &Line| {
        let sign = pattern!(r"\$.*\$|^\$|\\[A-Za-z]{2}|\\[{\[(\\]|\d\s*&\s*-?\w");
        line.text.contains(['$', '\\', '&']) && is_source(line) && sign.is_match(&line.text)
    };
    if !lines.iter().any(shows_latex) {
        return lines;
    }
    let mut plain: Vec<Line> = Vec::new();
    let mut row_is_open = false;
    for line in lines {
        let is_remark = pattern!(r"^(%($|\D)|\\caption\b)").is_match(&line.text);
        if is_remark || !is_source(&line) {
            plain.push(if is_remark { line.with_text(&format!("# {}", line.text)) } else { line });
            row_is_open = false;
            continue;
        }
        let source = pattern!(r"\s%.*").replace(&line.text, "");
        for (at, piece) in pattern!(r"\\\\(\[\w[^\]]*\])?").split(&source).enumerate() {
            let text = printed(piece);
            // A row of a table may go on over several lines of the source.
            let continues = |row: &&mut Line| row.text.ends_with('|') || text.starts_with('|');
            match plain.last_mut().filter(|_| row_is_open && at == 0).filter(continues) {
                Some(row) => row.text += &text,
                None if text.is_empty() => {}
                None => plain.push(line.with_text(&text)),
            }
            row_is_open = !text.is_empty();
        }
    }
    plain
}

fn printed(source: &str) -> String {
    let replacements = [
        (pattern!(r"\\begin\{(tabular|array|longtable)\}(\[\w\])?\{([^{}]|\{[^{}]*\})*\}"), ""),
        (pattern!(r"\\(begin|end|label|cline)\{[^{}]*\}(\[[htbpH!]+\])?"), ""),
        (pattern!(r"\\(hline|(top|mid|bottom)rule|centering|small|footnotesize|left|right)\b"), ""),
        (pattern!(r"\\(text(bf|it|rm)?|math(bf|it|rm)|emph|mbox)\{([^{}]*)\}"), "$4"),
        (pattern!(r"\\([lcv]dots|dots[bcm]?)\b"), "..."),
        (pattern!(r"\\in\b"), "="),
        (pattern!(r"\$|\\[\[\]()]"), ""),
        (pattern!(r"\\([{}])"), "$1"),
        // Between digits a thin space groups thousands, and is left to be refused.
        (pattern!(r"(\D)\\,|\\[ ;:]|\\q?quad\b|~"), "$1 "),
        (pattern!(r"(\d)--(\d)"), "$1-$2"),
        (pattern!("&"), "|"),
    ];
    let mut text = source.to_owned();
    for (pattern, replacement) in replacements {
        text = pattern.replace_all(&text, replacement).into_owned();
    }
    text.trim().to_owned()
}
