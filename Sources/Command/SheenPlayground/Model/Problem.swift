import MetalCompiler

/// An error to show over the picture.
struct Problem: Equatable, CustomStringConvertible {
    let message: String
    var diagnostic: Diagnostic?

    var description: String { diagnostic?.description ?? "sheen: \(message)" }
}

extension Problem {
    init(_ diagnostic: Diagnostic) {
        self.init(message: diagnostic.message, diagnostic: diagnostic)
    }
}
