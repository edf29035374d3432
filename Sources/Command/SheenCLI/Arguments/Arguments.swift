import SheenImages
import SheenSupport

/// A command line that has been checked against its command.
struct Arguments {
    /// Includes all that follows `--`.
    private(set) var operands: [String] = []
    private var given: [Option: [String]] = [:]

    /// Takes `--name VALUE`, `--name=VALUE`, `-o VALUE` and `-oVALUE`, anywhere among the operands.
    init(_ words: [String], for command: Command) throws(UsageError) {
        let options = command.options + [.help]
        var remaining = words[...]
        while let word = remaining.popFirst() {
            if word == "--" {
                operands += remaining
                break
            } else if word.hasPrefix("-"), word != "-" {
                let (option, attached) = try Self.option(in: word, among: options)
                guard let value = option.value == nil ? "" : attached ?? remaining.popFirst() else {
                    throw UsageError("\(word) needs a value: \(word) \(option.value ?? "")")
                }
                if given[option] != nil, !option.isRepeatable { throw UsageError("\(option.name) is given twice") }
                given[option, default: []].append(value)
            } else {
                operands.append(word)
            }
        }
        guard !has(.help) else { return }
        let count = command.operand?.count ?? 0...0
        if operands.count < count.lowerBound { throw UsageError("\(command.operand?.name ?? "") is missing") }
        if operands.count > count.upperBound { throw UsageError("'\(operands[count.upperBound])' is not expected") }
    }

    private static func option(in word: String, among options: [Option]) throws(UsageError) -> (Option, String?) {
        let isLong = word.hasPrefix("--")
        let written = word.prefix { $0 != "=" }
        let name = String(isLong ? written : word.prefix(2))
        let names = options.flatMap(\.names)
        // `-output` is a slip for `--output`, not `-o utput`.
        let lacksDash = names.contains("-" + written)
        guard !lacksDash, let option = options.first(where: { $0.names.contains(name) }) else {
            let meant = lacksDash ? "-" + written : suggestion(for: name, among: names.filter { $0.count > 2 })
            throw UsageError("there is no option '\(written)'" + (meant.map { "; did you mean '\($0)'?" } ?? ""))
        }
        guard word != name else { return (option, nil) }
        guard option.value != nil else { throw UsageError("\(name) takes no value") }
        return (option, String(word.dropFirst(isLong ? name.count + 1 : 2)))
    }

    /// The name that `word` is a slip for, or the start of.
    static func suggestion(for word: String, among names: [String]) -> String? {
        names.first { word.count > 2 && $0.hasPrefix(word) } ?? Spelling.suggestion(for: word, among: names)
    }

    func has(_ option: Option) -> Bool { given[option] != nil }

    func value(_ option: Option) -> String? { given[option]?.last }

    func values(_ option: Option) -> [String] { given[option] ?? [] }

    func required(_ option: Option) throws(UsageError) -> String {
        guard let value = value(option), !value.isEmpty else {
            throw UsageError("\(option.names[0]) \(option.value ?? "") is missing")
        }
        return value
    }

    /// The option's value as a finite number.
    func number(_ option: Option, in range: ClosedRange<Double>? = nil) throws(UsageError) -> Double? {
        guard let text = value(option) else { return nil }
        guard let number = Double(text), number.isFinite, range?.contains(number) ?? true else {
            let bounds = range.map { " from \($0.lowerBound.brief) to \($0.upperBound.brief)" } ?? ""
            throw UsageError("\(option.name) takes a number\(bounds), not '\(text)'")
        }
        return number
    }

    /// The option's value as the path of a file whose extension is `suffix`.
    func path(_ option: Option, endingIn suffix: String) throws(UsageError) -> String? {
        guard let path = value(option) else { return nil }
        guard path.lowercased().hasSuffix(suffix) else { throw UsageError("'\(path)' must end in \(suffix)") }
        return path
    }

    /// The option's value as `WxH`.
    func size(_ option: Option) throws(UsageError) -> PixelSize? {
        guard let text = value(option) else { return nil }
        let sides = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map { Int($0) ?? 0 }
        guard sides.count == 2, sides[0] > 0, sides[1] > 0 else {
            throw UsageError("\(option.name) takes a width and a height above zero, such as 800x600, not '\(text)'")
        }
        return PixelSize(width: sides[0], height: sides[1])
    }

    /// Each of the option's values as `KEY=VALUE`.
    func pairs(_ option: Option) throws(UsageError) -> [(key: String, value: String)] {
        try values(option).map { text throws(UsageError) in
            let parts = text.split(separator: "=", maxSplits: 1)
            guard parts.count == 2 else {
                throw UsageError("\(option.name) takes \(option.value ?? ""), not '\(text)'")
            }
            return (String(parts[0]), String(parts[1]))
        }
    }
}

extension Double {
    /// With no fraction when it is whole.
    var brief: String { Int(exactly: self).map(String.init) ?? description }
}
