import AppBuilder
import AppInterface

extension Option {
    fileprivate static let show: Option = Option("--show", value: "NAME", help: "The preview to start with")
}

extension Command {
    static let preview: Command = Command(
        name: "preview", summary: "Show an app's previews, live, on a canvas",
        details: "Saved files are reloaded as under 'run'. The app's own data is copied, and left as it is.",
        operand: .appFolder, options: [.show] + Option.devices + Option.building + [.partial],
        examples: ["sheen preview MyApp", "sheen preview MyApp --show Row --device ipad"]
    ) { arguments in
        let device = try DeviceChoice(arguments)
        var canvas = CanvasSettings()
        canvas.selection = arguments.value(.show)
        canvas.device = device.name
        canvas.isLandscape = device.isLandscape
        try LiveSession.preview(folder: arguments.operands[0], options: BuildOptions(arguments), canvas: canvas)
    }
}
