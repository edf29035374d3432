// The whole of Foundation would load ICU each time that the compiler starts this program.
import FoundationEssentials
import Glibc

/// Answers the compiler, which sends JSON on standard input, each message behind its length in eight bytes.
package enum MacroServer {
    package static func run() throws {
        while let header = receive(8) {
            let length: Int = header.reversed().reduce(0) { $0 << 8 | Int($1) }
            guard length > 0, let request = receive(length) else { return }
            let reply: Data = try reply(to: Data(request))
            send(withUnsafeBytes(of: UInt64(reply.count).littleEndian, Array.init) + reply)
        }
    }

    package static func reply(to message: Data) throws -> Data {
        let request: Request = try JSONDecoder().decode(Request.self, from: message)
        return try JSONEncoder().encode(reply(to: request))
    }

    private static func reply(to request: Request) -> Reply {
        guard let expansion = request.expandFreestandingMacro ?? request.expandAttachedMacro,
            let syntax = expansion.syntax ?? expansion.declSyntax
        else { return .getCapabilityResult(capability: Reply.Capability(protocolVersion: 7)) }
        do {
            return .expandMacroResult(expandedSource: try expand(expansion, syntax), diagnostics: [])
        } catch {
            let position = Reply.Diagnostic.Position(fileName: syntax.location.fileName, offset: syntax.location.offset)
            return .expandMacroResult(
                expandedSource: nil, diagnostics: [Reply.Diagnostic(message: error.message, position: position)])
        }
    }

    private static func expand(_ expansion: Request.Expansion, _ syntax: Syntax) throws(MacroError) -> String {
        switch expansion.macro.typeName {
        case "PreviewMacro":
            return try PreviewMacro.expand(syntax, discriminator: expansion.discriminator)
        case "MarkMacro":
            // Only a mark, which the enclosing macro reads.
            return ""
        case "AnimatableMacro":
            if expansion.macroRole == "member" { return AnimatableMacro.property(for: syntax.source) }
            // The compiler lists only the conformances that the type lacks.
            guard let type = expansion.extendedTypeSyntax, expansion.conformanceListSyntax != nil else { return "" }
            return "extension \(type.source): Animatable {}"
        case "EntryMacro":
            let context: String? = expansion.lexicalContext?.first?.source
            // Both roles are asked for; a fault is reported by one.
            if expansion.macroRole == "peer" { return (try? EntryMacro(syntax.source, in: context).key) ?? "" }
            return try EntryMacro(syntax.source, in: context).accessors
        default:
            throw MacroError("Sheen has no macro named \(expansion.macro.typeName)")
        }
    }

    private static func receive(_ count: Int) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        var done: Int = 0
        while done < count {
            let got: Int = bytes[done...].withUnsafeMutableBytes { read(STDIN_FILENO, $0.baseAddress, $0.count) }
            if got > 0 { done += got } else if got == 0 || errno != EINTR { return nil }
        }
        return bytes
    }

    private static func send(_ bytes: [UInt8]) {
        var rest: ArraySlice<UInt8> = bytes[...]
        while !rest.isEmpty {
            let sent: Int = rest.withUnsafeBytes { write(STDOUT_FILENO, $0.baseAddress, $0.count) }
            if sent > 0 { rest.removeFirst(sent) } else if errno != EINTR { return }
        }
    }
}
