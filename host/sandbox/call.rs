//! The calls that the host makes into a guest.

macro_rules! calls {
    ($($call:ident: $name:literal),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Call {
            $($call),+
        }

        impl Call {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$call),+];

            /// As the WIT has it.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }
    };
}

calls! {
    Instantiate: "instantiate",
    Describe: "describe",
    Start: "start",
    Input: "input",
    Tick: "tick",
    View: "view",
    Suggest: "suggest",
    QuietTicks: "quiet-ticks",
    Restore: "restore",
    ProgressToKeep: "progress-to-keep",
    OfferedSettings: "offered-settings",
    NextMatch: "next-match",
    TableSettings: "table-settings",
    Present: "present",
    ThinkingBudget: "thinking-budget",
    Deepen: "deepen",
    RemoveSeat: "remove-seat",
    RulesEdition: "rules-edition",
    ListAssets: "list-assets",
    ShowScene: "show-scene",
    ListsMoves: "lists-moves",
    ListMoves: "list-moves",
    Introduce: "introduce",
    Sit: "sit",
    Choose: "choose"
}

impl Call {
    pub(super) fn changes_no_state(self) -> bool {
        !matches!(
            self,
            Self::Instantiate
                | Self::Restore
                | Self::Start
                | Self::Input
                | Self::Tick
                | Self::RemoveSeat
                | Self::Sit
                | Self::Choose
        )
    }
}
