extension CommandTable {
    /// Every command of `sheen`, in the order of its help. Parsing, help and completions all come from here.
    package static let sheen: CommandTable = CommandTable(
        program: "sheen", version: "0.1.0", summary: "SwiftUI and Metal shaders, unchanged, on Linux.",
        commands: [
            .gallery,
            .run,
            .preview,
            .build,
            .snapshot,
            .test,
            .drive,
            .data,
            .new,
            .play,
            .export,
            .render,
            .check,
            .translate,
            .mcp,
            .libraries,
            .doctor,
            .completions,
        ])
}
