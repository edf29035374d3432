extension Command {
    static let doctor: Command = Command(
        name: "doctor", summary: "Report what Sheen finds on this system, and how to get what is missing",
        details: "The exit status is 1 if something that apps need is missing.", examples: ["sheen doctor"]
    ) { _ in
        let checkups = Checkup.all
        let rows = checkups.flatMap { checkup in
            let mark = checkup.remedy == nil ? "ok     " : checkup.isOptional ? "note   " : "missing"
            return [("\(mark)  \(checkup.subject)", checkup.finding)] + (checkup.remedy.map { [("", $0)] } ?? [])
        }
        try printOutput(columns(rows))
        if checkups.contains(where: { $0.remedy != nil && !$0.isOptional }) { throw ExitStatus.failure }
    }
}
