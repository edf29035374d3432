import SwiftSyntax

/// What the statements of a block are for, which decides what can take the place of one.
///
/// Types are not known here, so a closure's role is told from SwiftUI's habits of naming. A wrong guess gives another
/// error, and the next round leaves out the code around it.
enum BlockRole {
    case views, scenes, toolbarItems, commands
    /// A closure that returns nothing.
    case action
    /// An initialiser, or a method that launches the app. As much of it as can run must run.
    case setUp
    /// It stands or falls as a whole.
    case indivisible

    private static let builtTypes: [String: BlockRole] = [
        "View": .views, "Scene": .scenes, "ToolbarContent": .toolbarItems, "CustomizableToolbarContent": .toolbarItems,
        "Commands": .commands,
    ]
    private static let launchMethods: Set<String> = ["application", "applicationDidFinishLaunching", "scene", "main"]
    private static let actionTakers: Set<String> = [
        "Task", "detached", "task", "refreshable", "withAnimation", "withTransaction", "async", "asyncAfter", "Canvas",
        "Path", "sink", "scheduledTimer", "action", "perform", "set", "completion", "primaryAction",
    ]
    private static let valueTakers: Set<String> = [
        "Binding", "get", "map", "compactMap", "flatMap", "filter", "sorted", "first", "contains", "reduce",
        "alignmentGuide", "visualEffect", "scrollTransition",
    ]

    var buildsContent: Bool { [.views, .scenes, .toolbarItems, .commands].contains(self) }

    init(of item: CodeBlockItemSyntax) {
        for node in item.ancestors {
            if let closure = node.as(ClosureExprSyntax.self) {
                self.init(of: closure)
                return
            }
            guard node.is(DeclSyntax.self), !node.is(IfConfigDeclSyntax.self), !node.is(AccessorDeclSyntax.self) else {
                continue
            }
            self.init(ofBodyOf: node, around: item)
            return
        }
        self = item.item.is(DeclSyntax.self) ? .indivisible : .setUp
    }

    /// The role of the body of a function or property whose type is `some View` or the like.
    init?(returning type: TypeSyntax?) {
        let name: String? = type?.as(SomeOrAnyTypeSyntax.self)?.constraint.lastName
        guard let role = name.flatMap({ Self.builtTypes[$0] }) else { return nil }
        self = role
    }

    private init(ofBodyOf declaration: Syntax, around item: CodeBlockItemSyntax) {
        if let function = declaration.as(FunctionDeclSyntax.self) {
            let other: BlockRole = Self.launchMethods.contains(function.name.text) ? .setUp : .indivisible
            self = BlockRole(returning: function.signature.returnClause?.type) ?? other
        } else if let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first, binding.accessorBlock != nil {
            self = BlockRole(returning: binding.typeAnnotation?.type) ?? .indivisible
        } else {
            self = declaration.is(InitializerDeclSyntax.self) ? .setUp : .indivisible
        }
    }

    private init(of closure: ClosureExprSyntax) {
        let label: String? =
            closure.parent?.as(LabeledExprSyntax.self)?.label?.text
            ?? closure.parent?.as(MultipleTrailingClosureElementSyntax.self)?.label.text
        let taker: Syntax? = closure.ancestors.prefix(3).first { $0.is(FunctionCallExprSyntax.self) || $0.isPreview }
        guard taker?.isPreview != true else {
            self = .views
            return
        }
        guard let call = taker?.as(FunctionCallExprSyntax.self), let outer = call.statement.map(BlockRole.init(of:)),
            outer != .indivisible
        else {
            self = .indivisible
            return
        }
        let name: String = label ?? call.calleeName ?? ""
        let isHandler: Bool = name.contains(/^on[A-Z]/)
        let isButtons: Bool = name == "Button" && !call.arguments.contains { $0.label?.text == "action" }
        if isHandler || isButtons || Self.actionTakers.contains(name) {
            self = .action
        } else if Self.valueTakers.contains(name) || !outer.buildsContent {
            self = .indivisible
        } else {
            self =
                ["commands": .commands, "Group": outer][name] ?? (closure.listsToolbarItems ? .toolbarItems : .views)
        }
    }
}

extension Syntax {
    fileprivate var isPreview: Bool {
        asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
    }
}

extension ClosureExprSyntax {
    /// A toolbar takes views as well, but not both kinds at once.
    fileprivate var listsToolbarItems: Bool {
        parent?.as(FunctionCallExprSyntax.self)?.calleeName == "toolbar"
            && tokens(viewMode: .sourceAccurate).contains { $0.text.hasPrefix("ToolbarItem") }
    }
}
