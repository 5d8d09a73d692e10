//! Users' Markdown stays text: no HTML, no image, and only links to the web.

use crate::support::seeded;
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};
use skillwright::format::markdown::{escaped, made_safe, to_html};

const PIECES: &[&str] = &[
    "<",
    ">",
    "<div>",
    "<img src=x>",
    "<!--",
    "![a]",
    "[a]",
    "(https://e.org)",
    "(javascript:x)",
    "(data:x)",
    ": ftp://e",
    "\n",
    "\n\n",
    "`",
    "```",
    "\\",
    "# ",
    "> ",
    "- ",
    "*",
    "\"",
    "a",
    " ",
    "|",
    "<mailto:a@b>",
    "1.",
    "&lt;",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..14).prop_map(|pieces| pieces.concat())
}

#[test]
fn simple_markdown_is_drawn_and_the_rest_shows_as_typed() {
    for (typed, shown) in [
        ("# Dock\none\ntwo", "<h3>Dock</h3>\n<p>one<br />\ntwo</p>\n"),
        ("<script>go()</script>", "<p>&lt;script&gt;go()&lt;/script&gt;</p>\n"),
        ("![map](https://e.org/m.png)", "<p>![map](https://e.org/m.png)</p>\n"),
        ("[a](JavaScript:go) [b](//e.org) <a@e.org>", "<p>a b a@e.org</p>\n"),
        (
            "[a](HTTPS://e.org)",
            "<p><a target=\"_blank\" rel=\"noopener noreferrer\" href=\"HTTPS://e.org\">a</a></p>\n",
        ),
    ] {
        assert_eq!(to_html(typed), shown);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, ..seeded() })]

    #[test]
    fn the_page_gets_only_our_tags_and_web_links(text in text()) {
        let allowed = "p br em strong del code pre ul ol li blockquote h3 h4 hr a table thead tbody tr th td";
        for tag in to_html(&text).split('<').skip(1) {
            let name: String = tag.trim_start_matches('/').chars().take_while(char::is_ascii_alphanumeric).collect();
            prop_assert!(allowed.split(' ').any(|it| it == name), "{tag}");
            prop_assert!(!tag.starts_with("a ") || tag.contains("href=\"https://"), "{tag}");
        }
    }

    #[test]
    fn a_file_gets_no_html_image_or_other_link(text in text()) {
        for event in Parser::new_ext(&made_safe(&text), Options::ENABLE_TABLES) {
            match event {
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => prop_assert!(false, "{event:?}"),
                Event::Start(Tag::Link { dest_url, .. }) => prop_assert!(dest_url.starts_with("https://")),
                _ => {}
            }
        }
    }

    #[test]
    fn a_name_reads_as_it_was_typed(text in text()) {
        let name = text.replace('\n', " ").trim().to_owned();
        let mut read = String::new();
        for event in Parser::new(&escaped(&name)) {
            if let Event::Text(text) = event {
                read += &text;
            }
        }
        prop_assert_eq!(read, name);
    }
}
