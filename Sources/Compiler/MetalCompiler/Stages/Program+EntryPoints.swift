extension Program {
    var diagnostics: [Diagnostic] {
        var problems = units.flatMap(\.problems)
        for unit in units where unit.fatalProblems.isEmpty && unit.missingFramework == nil {
            for case .success(let function) in unit.entries.map(\.function) {
                do { _ = try EntrySignature(function, map: map) } catch { problems.append(Problem(error)) }
            }
        }
        // A faulty header is met once for each unit that includes it.
        var seen: Set<String> = []
        let reported = problems.filter { $0.kind != .refusal }.map(map.diagnostic)
        return unreadable + reported.filter { seen.insert("\($0.position) \($0.message)").inserted }
    }

    var entryPoints: [EntryPoint] { units.flatMap { unit in unit.entries.map { entryPoint($0, in: unit, kind: nil) } } }

    var functionConstants: [FunctionConstant] {
        var seen: Set<FunctionConstant> = []
        return units.flatMap(\.globals).compactMap { variable in
            guard let index = variable.functionConstantIndex, let type = variable.type.dataType else { return nil }
            let constant = FunctionConstant(name: variable.name, index: index, type: type)
            return seen.insert(constant).inserted ? constant : nil
        }
    }

    private func entryPoint(_ entry: TranslationUnit.Entry, in unit: TranslationUnit, kind: Stitching.Kind?)
        -> EntryPoint
    {
        let signature = try? EntrySignature(entry.function.get(), map: map, kind: kind)
        var result = EntryPoint(
            name: entry.name, stage: signature?.stage ?? .unsupported, position: map.position(of: entry.location),
            unit: unit.path,
            parameters: signature?.parameters ?? [], outputs: signature?.outputs.map(\.variable) ?? [])
        if let signature, case .stitchable = signature.stage { result.isOpaque = signature.function.returnsOpaque }
        return result
    }

    private func find(_ wanted: EntryPoint) -> (unit: TranslationUnit, entry: TranslationUnit.Entry)? {
        for unit in units where unit.path == wanted.unit {
            if let entry = unit.entries.first(where: {
                $0.name == wanted.name && map.position(of: $0.location) == wanted.position
            }) {
                return (unit, entry)
            }
        }
        return nil
    }

    func asFill(_ entry: EntryPoint) -> EntryPoint {
        find(entry).map { entryPoint($0.entry, in: $0.unit, kind: .fill) } ?? entry
    }

    func translate(_ wanted: EntryPoint, options: TranslationOptions) -> Result<TranslatedShader, CompileError> {
        guard let (unit, entry) = find(wanted) else {
            let message = "'\(wanted.name)' is not an entry point of this library"
            return .failure(
                CompileError(diagnostics: [
                    Diagnostic(severity: .error, message: message, position: wanted.position, sourceLine: "")
                ]))
        }
        do {
            guard unit.fatalProblems.isEmpty else { throw Problems(all: unit.fatalProblems) }
            let signature = try EntrySignature(
                entry.function.get(), map: map, kind: wanted.stage == .stitchable(.fill) ? .fill : nil)
            return .success(try lower(signature, options: options))
        } catch {
            var seen: Set<Location> = []
            let causes = unit.missingFramework.map { [$0] } ?? (error as? Problems)?.all ?? [Problem(error)]
            let problems = causes.filter { seen.insert($0.location).inserted }
            return .failure(CompileError(diagnostics: problems.prefix(Limits.reportedErrors).map(map.diagnostic)))
        }
    }

    private func lower(_ signature: EntrySignature, options: TranslationOptions) throws -> TranslatedShader {
        let lowering = Lowering(
            program: self, options: options, stage: signature.stage, at: signature.function.location)
        let shader = try lowering.lowerMain(signature)
        guard !lowering.bindings.misjudgedBuffers.isEmpty else { return shader }
        // Only now is it known which buffers are written, and that changes how they are read.
        var corrected = options
        for index in lowering.bindings.misjudgedBuffers { corrected.buffers[index] = .storageBuffer }
        return try lower(signature, options: corrected)
    }
}
