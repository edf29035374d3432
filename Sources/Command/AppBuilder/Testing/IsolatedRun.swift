import AppInterface
import Foundation
import SheenSupport

/// Runs a program as if on a new machine: with an empty home folder, Sheen's fonts alone and no GPU, in UTC and in
/// American English.
final class IsolatedRun {
    /// The starts of the files' names. The Noto scripts come into play only where the others have no glyph.
    private static let fonts: [String] =
        ["Inter", "Charis", "DejaVu", "NotoColorEmoji", "NotoSansCJK"]
        + ["Bengali", "Devanagari", "Ethiopic", "Gujarati", "Kannada", "Khmer", "Malayalam", "Tamil", "Telugu", "Thai"]
        .map { "NotoSans\($0)-" }

    let folder: TemporaryFolder
    private let app: BuiltApp
    private var capture: Capture?
    private var environment: [String: String] = ProcessInfo.processInfo.environment

    init(of app: BuiltApp, language: String? = nil) throws {
        self.app = app
        folder = try TemporaryFolder()
        let home: String = try makeFolder(folder.path + "/home")
        let fixed: [String: String] = [
            "HOME": home, "CFFIXED_USER_HOME": home, "XDG_CONFIG_HOME": home + "/.config",
            "XDG_DATA_HOME": home + "/.local/share", "XDG_CACHE_HOME": UserFolder.cache.path.folder, "TZ": "UTC",
            "LC_ALL": "en_US.UTF-8", "SWIFT_DETERMINISTIC_HASHING": "1",
        ]
        let unlessSet: [String: String] = [
            "SHEEN_DEVICE": "software", "FONTCONFIG_FILE": try folder.write(Self.fontConfiguration, to: "fonts.conf"),
            "SWIFT_BACKTRACE": Crash.backtraceSettings(writingTo: folder.path + "/backtrace"),
        ]
        environment.merge(fixed) { $1 }
        environment.merge(unlessSet) { own, _ in own }
        if let language { environment["LANGUAGE"] = language }
    }

    private static var fontConfiguration: String {
        """
        <fontconfig><include>/etc/fonts/fonts.conf</include><selectfont>
        <acceptfont>\(fonts.map { "<glob>*/\($0)*</glob>" }.joined())</acceptfont>
        <rejectfont><glob>*/fonts/*.*</glob></rejectfont>
        </selectfont></fontconfig>
        """
    }

    /// Runs the program to its end, and passes on what it has printed. Returns why it failed, if it did.
    func run(with variables: [String: String]) throws -> String? {
        try begin(with: variables)
        return try finish()
    }

    /// The first half of ``run(with:)``, which does not wait.
    func begin(with variables: [String: String]) throws {
        var tool = Tool([app.program])
        tool.environment = environment.merging(variables) { $1 }
        capture = try Capture(tool)
    }

    func finish() throws -> String? {
        guard let (status, output, errors) = try capture.take()?.result() else { return nil }
        let crash: Crash? = status == 0 ? nil : crash(status: status, errors: errors)
        let printed: String = (output + (crash?.otherErrors ?? errors)).trimmingCharacters(in: .newlines)
        if !printed.isEmpty { Log.writeToStandardError(printed) }
        return crash?.description
    }

    /// Runs the program to its end, with this process's own standard output and standard error.
    func status(arguments: [String], with variables: [String: String]) throws -> Int32 {
        var tool = Tool([app.program] + arguments)
        tool.environment = environment.merging(variables) { $1 }
        return try tool.status(output: STDOUT_FILENO)
    }

    /// Starts the program with `socket` for its ``RemoteChannel``. What it prints goes to standard error.
    func start(with variables: [String: String], socket: Int32) throws -> pid_t {
        let input: Int32 = open("/dev/null", O_RDONLY | O_CLOEXEC)
        defer { close(input) }
        return try Subprocess.spawn(
            [app.program], descriptors: [input, STDERR_FILENO, STDERR_FILENO, socket],
            environment: environment.merging(variables) { $1 })
    }

    func crash(status: Int32, errors: String = "") -> Crash {
        Crash(
            status: status, errors: errors, backtrace: (try? fileText(atPath: folder.path + "/backtrace")) ?? "",
            sources: Set(app.build.project.modules.flatMap(\.sources).map(\.path.fileName)))
    }
}
