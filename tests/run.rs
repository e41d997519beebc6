//! `ficha run` and `ficha list`, through pipes.

use ficha_test_support::Home;
use serde_json::json;

#[test]
fn a_view_is_one_line_of_json_with_the_documented_fields() {
    let views = Home::new().run(&["run", "candy", "--mode", "fixed"], "view\n").json();
    let fields: Vec<_> = views[0].as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["tick", "active", "board", "side", "stats", "messages", "prompt", "outcome"]
    );
    assert_eq!(views[0]["board"][0], json!(["c2", "c1", "c1", "c1", "c1", "c1", "c1", "c1", "c1"]));
    assert_eq!(views[0]["active"], json!([1]));
}
