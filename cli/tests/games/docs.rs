//! The sessions in the pages about games print what the pages show.

use crate::Folder;

#[test]
fn the_page_s_sessions_are_true() {
    let folder = Folder::new();
    let page = [
        include_str!("../../../docs/games.md"),
        include_str!("../../../docs/graphs.md"),
        include_str!("../../../docs/kinds-of-play.md"),
    ]
    .concat();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut commands = 0;
    for step in blocks.flat_map(|block| block.split("$ ").skip(1)) {
        let (command, shown) = step.split_once('\n').unwrap();
        match command.split_once(' ').unwrap() {
            ("cat", file) => folder.write(file, shown),
            // These show standard error too.
            (_, arguments) if arguments.contains("--graph") => {
                let output = folder.run(arguments);
                let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
                assert_eq!(said.replace('\\', "/"), shown, "{command}");
            }
            (_, arguments) => assert_eq!(folder.says(arguments), shown, "{command}"),
        }
        commands += 1;
    }
    assert!(commands >= 8);
}

#[test]
fn the_pages_name_every_game() {
    for page in
        [include_str!("../../../docs/games.md"), include_str!("../../../docs/format-games.md")]
    {
        for game in gamecert_check::games::definitions() {
            assert!(page.contains(&format!("`{}`", game.name)), "{}", game.name);
        }
    }
}
