import SwiftUI

/// The program's `#Preview`s. A patch brings all those of a file anew, and the former ones stay loaded.
@MainActor
package final class PreviewList {
    private var current: [any _PreviewRegistry.Type] = LinkedPreview.registries
    private var seen: Set<ObjectIdentifier>

    init() {
        seen = Set(current.map { ObjectIdentifier($0) })
    }

    /// By the name of their file, since a patch is a module of its own, and then by line.
    package var macros: [LinkedPreview] {
        let files = Dictionary(grouping: current) { Self.fileName(of: $0) }
        return files.sorted { $0.key < $1.key }.flatMap { LinkedPreview.previews(of: $0.value) }
    }

    /// Takes the previews that have just been loaded in place of those of some files.
    func replace(inFilesNamed names: [String]) {
        let new: [any _PreviewRegistry.Type] = LinkedPreview.registries.filter {
            seen.insert(ObjectIdentifier($0)).inserted
        }
        current = current.filter { !names.contains(Self.fileName(of: $0)) } + new
    }

    private static func fileName(of registry: any _PreviewRegistry.Type) -> String {
        String(registry.fileID.split(separator: "/").last ?? "")
    }
}
