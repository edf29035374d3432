import MetalCompiler
import MirrorUI
import SheenViews

/// The first few errors, each with its line.
struct ProblemCard: View {
    private static let limit: Int = 2

    let problems: Cell<[Problem]>

    var body: some View {
        let all = problems.value
        if !all.isEmpty {
            VStack(alignment: .leading, spacing: 14) {
                ForEach(0..<min(all.count, Self.limit), id: \.self) { entry(all[$0]) }
                if all.count > Self.limit { Note("\(all.count - Self.limit) more in the terminal") }
            }
            .padding(16).frame(maxWidth: 680, alignment: .leading).floating(radius: 12)
        }
    }

    private func entry(_ problem: Problem) -> some View {
        HStack(alignment: .firstTextBaseline, spacing: 10) {
            Image(systemName: "exclamationmark.circle.fill").foregroundStyle(.red)
            VStack(alignment: .leading, spacing: 4) {
                Text(problem.message).fontWeight(.medium).lineLimit(4)
                if let diagnostic = problem.diagnostic {
                    let place = diagnostic.position
                    Note("\(URL(fileURLWithPath: place.file).lastPathComponent), line \(place.line)")
                    if !diagnostic.sourceLine.isEmpty { excerpt(diagnostic) }
                }
            }
        }
        .font(.subheadline)
    }

    /// The line, with the word at the error's column in red.
    private func excerpt(_ diagnostic: Diagnostic) -> some View {
        let before = diagnostic.sourceLine.prefix(max(diagnostic.position.column - 1, 0))
        let rest = diagnostic.sourceLine.dropFirst(before.count)
        let word = rest.prefix(max(rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }.count, 1))
        let lead = Text(String(before.drop(while: \.isWhitespace).suffix(120)))
        return (lead + Text(String(word)).foregroundColor(.red).underline() + Text(String(rest.dropFirst(word.count))))
            .font(.system(size: 13, design: .monospaced)).lineLimit(3)
            .padding(8).frame(maxWidth: .infinity, alignment: .leading)
            .background(Color.black.opacity(0.4), in: RoundedRectangle(cornerRadius: 6)).padding(.top, 4)
    }
}

struct NoticeBanner: View {
    let notice: Cell<Playground.Notice?>

    var body: some View {
        if let notice = notice.value {
            HStack(spacing: 8) {
                Image(systemName: notice.isError ? "exclamationmark.circle.fill" : "checkmark.circle.fill")
                    .foregroundStyle(notice.isError ? Color.orange : Color.green)
                Text(notice.text).lineLimit(4)
            }
            .font(.footnote).padding(.horizontal, 14).padding(.vertical, 9).floating(radius: 17)
        }
    }
}

extension View {
    fileprivate func floating(radius: CGFloat) -> some View {
        background(Color(white: 0.11, opacity: 0.95), in: RoundedRectangle(cornerRadius: radius))
            .overlay { RoundedRectangle(cornerRadius: radius).strokeBorder(Color.white.opacity(0.12)) }
    }
}
