use undercroft_engine::{Direction, Line, Position, quoted};

fn read(text: &str) -> Line {
    Line::read(text).unwrap().unwrap()
}

#[test]
fn blank_lines_and_comments_are_not_lines() {
    for text in ["", " \t\r", "# a note", "\u{feff}  # a note"] {
        assert_eq!(Line::read(text), Ok(None));
    }
}

#[test]
fn letter_case_and_extra_spaces_do_not_matter() {
    let line = read("  OPEN \t Left\r");
    assert_eq!((line.verb(), line.arguments("").direction()), ("open", Ok(Direction::Left)));
    assert_eq!(read("travel  3   40").arguments("").position(), Ok(Position::new(3, 40)));
}

#[test]
fn a_quoted_name_reads_back() {
    for name in ["guard", "Old  Guard", "", "Стара гвардия"] {
        assert_eq!(read(&format!("disband {}", quoted(name))).arguments("").word(), Ok(name));
    }
}

#[test]
fn bad_lines_say_what_is_wrong() {
    assert_eq!(Line::read("disband \"Old").unwrap_err().id, "line-open-quote");
    assert_eq!(Line::read(&"a".repeat(Line::MAX_LENGTH + 1)).unwrap_err().id, "line-too-long");
    assert_eq!(read("wait long").bare(()).unwrap_err().id, "line-usage");
    let position = |text| read(text).arguments("").position().unwrap_err().id;
    assert_eq!(position("travel 1 70000"), "line-number-too-large");
    assert_eq!([position("travel 1"), position("travel -1 1")], ["line-usage"; 2]);
}
