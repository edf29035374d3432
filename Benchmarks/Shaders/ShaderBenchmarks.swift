import Foundation
import SheenSupport

/// Measures the Metal compiler and the shaders that it writes. Each figure is a line of JSON on standard output.
@main struct ShaderBenchmarks {
    private static let usage: String = """
        usage: ShaderBenchmarks [shaders] [forms] [translation] [--corpus FOLDER]...

          shaders       Five translated shaders, alone and through Metal, against the same written by hand in GLSL
          forms         A ray marcher's compute and fragment forms against a hand-written compute shader
          translation   Metal to GLSL against glslangValidator, for the files in each FOLDER or else Sheen's own

        With none of the three, all are measured.
        """

    static func main() {
        var (chosen, corpus): (Set<String>, [String]) = ([], [])
        var words = CommandLine.arguments.dropFirst()
        while let word = words.popFirst() {
            if word == "--corpus", let folder = words.popFirst() {
                corpus.append(folder)
            } else if ["shaders", "forms", "translation"].contains(word) {
                chosen.insert(word)
            } else {
                Log.writeToStandardError(usage)
                exit(word == "--help" ? 0 : 2)
            }
        }
        do {
            if chosen.isEmpty || chosen.contains("shaders") { try Contest.translatedAgainstHandWritten() }
            if chosen.isEmpty || chosen.contains("forms") { try Contest.computeAgainstFragment() }
            if chosen.isEmpty || chosen.contains("translation") { try Translation(folders: corpus).measure() }
        } catch {
            Log.writeToStandardError("ShaderBenchmarks: \(error)")
            exit(1)
        }
    }
}
