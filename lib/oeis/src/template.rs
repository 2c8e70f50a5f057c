//! The pages in `templates/`, filled in so that every value stays text.

use minijinja::{Environment, UndefinedBehavior};

/// Each value goes through `escape`, unless the template marks it `safe`.
pub fn render(template: &str, escape: fn(&str) -> String, values: &serde_json::Value) -> String {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_trim_blocks(true);
    engine.set_keep_trailing_newline(true);
    engine.set_formatter(move |out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    engine.render_str(template, values).expect("the templates fit their values")
}
