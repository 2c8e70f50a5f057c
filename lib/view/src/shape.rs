//! The positions of a board as Python shows them (format-boards §5).
//!
//! No verdict rests on a shape, so it may be false. A part that it does not fit is shown as its fields.

use gamecert_check::games::board::is_board;
use gamecert_check::kernel::Setup;
use gamecert_input::wording::{joined, printable};
use serde_json::Value;

pub struct Shape(Value);

impl Shape {
    /// `None` if the game is no board.
    pub fn of(setup: &Setup) -> Option<Self> {
        let line = setup.parameters.lines().nth(1).filter(|_| is_board(setup))?;
        Some(Self(serde_json::from_str(line.strip_prefix("shape ")?).unwrap_or_default()))
    }

    /// `part` is spelled as in a start: `5,-2,1`.
    pub fn show(&self, part: &str) -> String {
        let mut fields = part.split(',').map(|field| field.parse::<i64>().ok());
        let shown = show(&self.0, &mut fields).filter(|_| fields.next().is_none());
        printable(&shown.unwrap_or_else(|| format!("fields {part}")))
    }
}

fn show(shape: &Value, fields: &mut dyn Iterator<Item = Option<i64>>) -> Option<String> {
    match shape {
        Value::String(kind) => match (kind.as_str(), fields.next()??) {
            ("int", number) => Some(number.to_string()),
            ("bool", 0) => Some("False".to_owned()),
            ("bool", 1) => Some("True".to_owned()),
            _ => None,
        },
        Value::Array(members) => {
            let members = members.iter().map(|member| show(member, fields));
            Some(format!("({})", members.collect::<Option<Vec<_>>>()?.join(", ")))
        }
        _ => {
            let mut present = Vec::new();
            for items in shape.get("set")?.as_array()? {
                let mut bits = fields.next()?? as u64;
                for item in items.as_array()? {
                    present.extend((bits & 1 == 1).then(|| show_item(item)));
                    bits >>= 1;
                }
                if bits != 0 {
                    return None;
                }
            }
            Some(format!("{{{}}}", present.join(", ")))
        }
    }
}

/// From a position's text (format-rules §2).
fn show_item(item: &Value) -> String {
    let all = |members: &[Value]| joined(members.iter().map(show_item), ", ");
    match (item, &item["set"]) {
        (Value::Null, _) => "None".to_owned(),
        (Value::Array(members), _) => format!("({})", all(members)),
        (_, Value::Array(members)) => format!("{{{}}}", all(members)),
        _ => item.to_string(),
    }
}

#[test]
fn a_part_is_shown_by_its_shape_only_if_that_fits() {
    let shape = Shape(serde_json::json!([{"set": [[1, 2, [0, "a"]], [null]]}, "int", "bool"]));
    assert_eq!(shape.show("5,1,-2,1"), r#"({1, (0, "a"), None}, -2, True)"#);
    for unfit in ["8,0,0,0", "1,0,0,2", "1,0,0", "1,0,0,0,0"] {
        assert_eq!(shape.show(unfit), format!("fields {unfit}"));
    }
}
