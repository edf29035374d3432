import MetalCompiler

extension CompiledLibrary {
    /// What a build reports. Valid Metal that OpenGL ES cannot run is only a warning: the app may never call it here.
    var buildDiagnostics: [Diagnostic] {
        var reported = diagnostics
        for entry in entryPoints {
            do {
                _ = try translate(entry)
            } catch {
                for var refusal in error.diagnostics where !diagnostics.contains(refusal) {
                    refusal.severity = .warning
                    refusal.message = "'\(entry.name)' cannot run here: \(refusal.message)"
                    reported.append(refusal)
                }
            }
        }
        return reported
    }
}
