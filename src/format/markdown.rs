//! Users' Markdown, on the page and in a file. It holds no HTML, no image, and only links to the web.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES)
}

fn is_on_the_web(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    address.starts_with("http://") || address.starts_with("https://")
}

/// A note's headings come below those of the screen that shows it.
fn lowered(level: HeadingLevel) -> HeadingLevel {
    if level <= HeadingLevel::H2 { HeadingLevel::H3 } else { HeadingLevel::H4 }
}

/// HTML and images show as they were typed, and any other link as its words.
///
/// ```
/// # use skillwright::format::markdown::to_html;
/// assert_eq!(to_html("*Run* <b>[now](javascript:go)"), "<p><em>Run</em> &lt;b&gt;now</p>\n");
/// ```
pub fn to_html(text: &str) -> String {
    let mut events = Vec::new();
    // For each link that is open, whether it is shown as one.
    let mut links = Vec::new();
    let mut parsed = parser(text).into_offset_iter();
    while let Some((event, range)) = parsed.next() {
        match event {
            Event::Html(typed) | Event::InlineHtml(typed) => events.push(Event::Text(typed)),
            Event::Start(Tag::HtmlBlock) => events.push(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => events.push(Event::End(TagEnd::Paragraph)),
            Event::Start(Tag::Image { .. }) => {
                events.push(Event::Text(text[range.clone()].into()));
                parsed.find(|(event, own)| *event == Event::End(TagEnd::Image) && *own == range);
            }
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                links.push(is_on_the_web(dest_url));
                events.extend(is_on_the_web(dest_url).then_some(event.clone()));
            }
            Event::End(TagEnd::Link) => {
                events.extend(links.pop().filter(|is_shown| *is_shown).map(|_| event))
            }
            Event::Start(Tag::Heading { level, .. }) => {
                let heading = Tag::Heading {
                    level: lowered(level),
                    id: None,
                    classes: Vec::new(),
                    attrs: Vec::new(),
                };
                events.push(Event::Start(heading));
            }
            Event::End(TagEnd::Heading(level)) => {
                events.push(Event::End(TagEnd::Heading(lowered(level))))
            }
            // People who write no Markdown expect a new line to stay one.
            Event::SoftBreak => events.push(Event::HardBreak),
            other => events.push(other),
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page.replace("<a href=", r#"<a target="_blank" rel="noopener noreferrer" href="#)
}

/// The same text, in which no other program will find HTML, an image or a link that is not to the web.
pub fn made_safe(text: &str) -> String {
    let mut text = text.to_owned();
    // What was inside a block of HTML is read as Markdown once that has gone, so this takes rounds.
    loop {
        let mut is_unsafe = vec![false; text.len()];
        let parsed = parser(&text);
        for (_, definition) in
            parsed.reference_definitions().iter().filter(|(_, it)| !is_on_the_web(&it.dest))
        {
            is_unsafe[definition.span.clone()].fill(true);
        }
        for (event, range) in parsed.into_offset_iter() {
            match event {
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => {
                    is_unsafe[range].fill(true)
                }
                Event::Start(Tag::Link { dest_url, .. }) if !is_on_the_web(&dest_url) => {
                    is_unsafe[range].fill(true)
                }
                _ => {}
            }
        }
        let mut safe = String::new();
        for (at, character) in text.char_indices() {
            match character {
                '<' if is_unsafe[at] => safe += "&lt;",
                '[' if is_unsafe[at] => safe += "&#91;",
                other => safe.push(other),
            }
        }
        if safe == text {
            return text;
        }
        text = safe;
    }
}

/// Markdown that shows as one line of plain `text`.
pub fn escaped(text: &str) -> String {
    let mut markdown = String::new();
    for (at, character) in text.char_indices() {
        let is_list_marker = matches!(character, '-' | '+' | '.' | ')')
            && text[..at].bytes().all(|it| it.is_ascii_digit());
        if is_list_marker || "\\`*_[]<>#|~&".contains(character) {
            markdown.push('\\');
        }
        markdown.push(if character.is_control() { ' ' } else { character });
    }
    markdown
}
