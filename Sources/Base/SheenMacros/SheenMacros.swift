import MacroExpansion

/// The compiler plugin behind `#Preview` and `@Entry`. Its logic is a library, because a test that depended on a macro
/// target directly would have the whole package built a second time for the host.
@main enum SheenMacros {
    static func main() throws { try MacroServer.run() }
}
