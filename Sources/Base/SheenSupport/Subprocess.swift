import Foundation

/// Starts other programs, without a shell.
package enum Subprocess {
    /// The path of a program on the `PATH`.
    package static func find(_ name: String) -> String? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        return folders.map { "\($0)/\(name)" }.first { access($0, X_OK) == 0 }
    }

    /// `descriptors` become the program's 0, 1 and 2. In a group of its own, it does not get the terminal's Ctrl-C.
    package static func spawn(
        _ words: [String], descriptors: [Int32], environment: [String: String] = ProcessInfo.processInfo.environment,
        inOwnGroup: Bool = false
    ) throws -> pid_t {
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let arguments = words.map { strdup($0) } + [nil]
        let variables = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for text in arguments + variables { free(text) }
        }
        for (number, descriptor) in descriptors.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, descriptor, Int32(number))
        }
        if inOwnGroup { posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP)) }
        var id: pid_t = 0
        let code = posix_spawn(&id, words[0], &actions, &attributes, arguments, variables)
        guard code == 0 else { throw SheenError(cannot: "run", words[0], code: code) }
        return id
    }

    /// The exit status, or 128 plus the signal that ended the program.
    package static func wait(for id: pid_t) -> Int32 {
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        return status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F
    }
}
