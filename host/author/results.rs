//! What `ficha test` and `ficha check` found, for programs to read. Add to these fields, never change them.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    Passed,
    Failed,
    /// Nothing that was played put the rule to the test.
    NotReached,
}

/// One script, or one check.
#[derive(Debug, Serialize)]
pub(crate) struct Case {
    pub name: String,
    pub status: Status,
    pub message: String,
    pub details: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Results {
    /// The game's id. `None` if it did not load.
    pub game: Option<String>,
    pub cases: Vec<Case>,
    /// What is worth mending, but fails nothing.
    pub notes: Vec<String>,
}

impl Results {
    pub fn with(&self, status: Status) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(move |case| case.status == status)
    }

    pub fn json(&self) -> String {
        let Self { game, cases, notes } = self;
        let passed = self.with(Status::Failed).count() == 0;
        serde_json::json!({ "game": game, "passed": passed, "cases": cases, "notes": notes })
            .to_string()
    }

    /// `command` names the suite.
    pub fn junit(&self, command: &str) -> io::Result<Vec<u8>> {
        let game = self.game.as_deref().unwrap_or(command);
        let [failures, skipped] = [Status::Failed, Status::NotReached]
            .map(|status| self.with(status).count().to_string());
        let tests = self.cases.len().to_string();
        let suite = [
            ("name", command),
            ("tests", &tests),
            ("failures", &failures),
            ("errors", "0"),
            ("skipped", &skipped),
        ];
        let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.create_element("testsuites").write_inner_content(|xml| {
            xml.create_element("testsuite").with_attributes(suite).write_inner_content(|xml| {
                self.cases.iter().try_for_each(|case| case.write(xml, game))?;
                xml.create_element("system-out")
                    .write_text_content(BytesText::new(&xml_text(&self.notes.join("\n"))))
                    .map(drop)
            })?;
            Ok(())
        })?;
        Ok(xml.into_inner())
    }
}

impl Case {
    fn write(&self, xml: &mut Writer<Vec<u8>>, game: &str) -> io::Result<()> {
        let [name, message, details] =
            [&self.name, &self.message, &self.details.join("\n")].map(|text| xml_text(text));
        let case =
            xml.create_element("testcase").with_attributes([("classname", game), ("name", &name)]);
        let verdict = match self.status {
            Status::Passed => return case.write_empty().map(drop),
            Status::Failed => "failure",
            Status::NotReached => "skipped",
        };
        case.write_inner_content(|xml| {
            let verdict = xml.create_element(verdict).with_attribute(("message", message.as_str()));
            verdict.write_text_content(BytesText::new(&details)).map(drop)
        })
        .map(drop)
    }
}

/// The text is clean of control characters already. XML forbids these two as well.
fn xml_text(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
