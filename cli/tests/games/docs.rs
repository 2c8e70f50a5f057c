//! The format page knows every game.

#[test]
fn the_format_names_every_game() {
    let page = include_str!("../../../docs/format-games.md");
    for game in gamecert_check::games::definitions() {
        assert!(page.contains(&format!("`{}`", game.name)), "{}", game.name);
    }
}
