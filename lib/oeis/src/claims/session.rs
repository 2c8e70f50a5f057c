//! What a program's session prints around its output.

/// An idle prompt, or what PARI and Maple say of time and memory.
pub fn is_noise(text: &str) -> bool {
    pattern!(r"^(memory|bytes) used=[\w.]+, alloc=[\w.]+, time=[\d.]+$").is_match(text)
        || pattern!(r"^(>>>|>|\?|gp ?>|In ?\[\d+\]:=?|(cpu )?time = [\d, a-z=]+ ms\.)$")
            .is_match(text)
}

/// What was typed at a prompt. The terms are in the output below it.
pub fn is_command(text: &str) -> bool {
    let prompt = pattern!(r"^(>>>|\?|gp ?>|\(\d+:\d+\) gp >|In ?\[\d+\]:=?|sage:)\s");
    prompt.is_match(text) || is_noise(text) || pattern!(r"^[>$]\s+[A-Za-z_./]").is_match(text)
}

/// The length of `Out[2]=`, `%1 =`, `terms :=`, `A361457:` or the like.
pub fn label_length(text: &str) -> usize {
    let output = pattern!(r"^(Out ?\[\d+\](//\w+)?\s*[=:]|%\d+\s*=)\s*");
    let name = pattern!(r"^[A-Za-z_]([A-Za-z_ -]|A\d{6}|\d{6}\b|\(n\))*(:=|=|:)\s*");
    let number = pattern!(r#"^"?(A\d{6}|DATA|Data|a\(n\))"?[\s,;]+("?-?\d+"?[\s,;])"#);
    let bare = number.captures(text).and_then(|found| found.get(2)).map(|terms| terms.start());
    // `Exported: 2024-01-05` and `Terms: 30` are titles.
    let listed =
        |end: &usize| pattern!(r"^([\[{(A-Za-z]|-?\d+[,; ]\s*-?\d)").is_match(&text[*end..]);
    let named = name.find(text).map(|label| label.end()).filter(listed);
    output.find(text).map(|label| label.end()).or(named).or(bare).unwrap_or(0)
}
