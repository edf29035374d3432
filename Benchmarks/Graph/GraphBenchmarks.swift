import SheenHTML

/// Times the view graph with no layout and no GPU. Arguments choose among `html`, `mount` and `updates`.
@main
@MainActor
enum GraphBenchmarks {
    static func main() {
        let chosen = CommandLine.arguments.dropFirst()
        if chosen.isEmpty || chosen.contains("html") { timePage(rows: 10_000) }
        if chosen.isEmpty || chosen.contains("mount") { timeMounting(rows: 10_000) }
        if chosen.isEmpty || chosen.contains("updates") { for rows in [1000, 10_000] { timeUpdates(rows: rows) } }
    }

    private static func timePage(rows: Int) {
        var html = ""
        time("Static HTML, \(rows) rows", runs: 9) { html = StaticHTMLRenderer(StaticTable(count: rows)).html }
        let words: [Substring] = html.split(separator: ">").filter { $0.hasSuffix("</span") }.map { $0.dropLast(6) }
        require(words.count == 2 * rows && words.suffix(2) == ["Row 9,999", "69,993"], "the page lacks rows")
        report("Static HTML, \(rows) rows: size", Double(html.utf8.count) / 1e6, unit: "MB")
    }

    private static func timeMounting(rows: Int) {
        time("Mount \(rows) rows", runs: 9) {
            let renderer = TreeRenderer(Table(count: rows, handles: Table.Handles()))
            require(renderer.mounts == 5 * rows + 2, "\(renderer.mounts) targets were mounted")
            return renderer
        }
    }

    private static func timeUpdates(rows: Int) {
        let handles = Table.Handles()
        let renderer = TreeRenderer(Table(count: rows, handles: handles))
        func check(_ change: () -> Void, updates expected: Int) {
            let updates = renderer.apply(change)
            require(updates == expected, "\(updates) targets were updated, not \(expected)")
        }
        time("Change one of \(rows) rows", runs: 2001) { check(handles.changeOneRow, updates: 1) }
        time("Change the header of \(rows) rows", runs: 21) { check(handles.changeHeader, updates: 1) }
        time("Change each of \(rows) rows", runs: 21) { check(handles.changeEveryRow, updates: rows) }
    }

    /// Reports the median after one run to warm up. What `work` returns is freed outside the timing.
    private static func time<Result>(_ name: String, runs: Int, _ work: () -> Result) {
        let times: [Double] = (0...runs).map { _ in
            let start: ContinuousClock.Instant = .now
            return withExtendedLifetime(work()) { (.now - start) / .milliseconds(1) }
        }
        report(name, times.dropFirst().sorted()[runs / 2], unit: "ms")
    }

    private static func report(_ name: String, _ value: Double, unit: String) {
        print(#"{"name": "\#(name)", "value": \#(value), "unit": "\#(unit)"}"#)
    }

    private static func require(_ condition: Bool, _ failure: @autoclosure () -> String) {
        guard !condition else { return }
        FileHandle.standardError.write(Data("error: \(failure())\n".utf8))
        exit(1)
    }
}
