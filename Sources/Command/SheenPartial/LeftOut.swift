import Foundation
import SheenSupport
import SheenViews

// What a partial build puts in the place of code that it leaves out.

/// A view that could not be compiled.
public struct _LeftOutView: View {
    private let subject: String
    private let cause: String
    private let limit: CGFloat?

    public nonisolated init(_ subject: String, lacking cause: String, isFlexible: Bool = false) {
        self.subject = subject
        self.cause = cause
        limit = isFlexible ? .infinity : nil
    }

    public var body: some View {
        let outline = RoundedRectangle(cornerRadius: 6)
        // The cause can be a whole message of the compiler's, which the list of what is left out has in full.
        let isName: Bool = !cause.contains(" ") && cause != subject
        Text(verbatim: isName ? "\(subject) needs \(cause)" : "\(subject) is left out")
            .font(.caption2)
            .foregroundStyle(.orange)
            .multilineTextAlignment(.center)
            .lineLimit(3)
            .padding(4)
            .frame(maxWidth: limit, maxHeight: limit)
            .background(outline.fill(.orange.opacity(0.12)))
            .overlay(outline.stroke(.orange, style: StrokeStyle(lineWidth: 1, dash: [4, 3])))
    }
}

/// Stands for a function or statement that returns nothing.
public func _skipLeftOut(_ subject: String, lacking cause: String, file: String = #filePath, line: Int = #line) {
    Log.warnOnce("\(file):\(line): skipped '\(subject)', which is left out for lack of \(cause)")
}

/// Stands for the conditions of a `guard`, and tells that they fail.
public func _failsLeftOut(_ subject: String, lacking cause: String, file: String = #filePath, line: Int = #line) -> Bool
{
    _skipLeftOut(subject, lacking: cause, file: file, line: line)
    return true
}

/// Stands for a function that returns nothing, and throws when it has not done its work.
public func _throwAtLeftOut(_ subject: String, lacking cause: String, file: String = #filePath, line: Int = #line)
    throws
{
    _skipLeftOut(subject, lacking: cause, file: file, line: line)
    throw SheenError("'\(subject)' is left out for lack of \(cause)")
}

/// Keeps a loop that waits for a skipped function from spinning.
public func _pauseAtLeftOut() async { try? await Task.sleep(for: .milliseconds(50)) }

/// Stands for a function that must return a value. Direct calls are left out too, so only a protocol leads here.
public func _stopAtLeftOut(_ subject: String, lacking cause: String, file: String = #filePath, line: Int = #line)
    -> Never
{
    Log.writeToStandardError(
        "sheen: error: \(file):\(line): stopped in '\(subject)', which is left out for lack of \(cause)")
    exit(1)
}
