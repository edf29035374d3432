import SheenCore

/// Declares a view for `sheen snapshot` to render and `sheen run` to show.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
    #externalMacro(module: "SheenMacros", type: "PreviewMacro")

/// Declares a preview with traits, such as its size.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
    _ additionalTraits: PreviewTrait<Preview.ViewTraits>...,
    @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "SheenMacros", type: "PreviewMacro")

/// Lets a `#Preview` declare `@State` and other dynamic properties.
@attached(peer)
public macro Previewable() = #externalMacro(module: "SheenMacros", type: "MarkMacro")

/// Declares a value of the environment, a transaction, a container or the focus, without a key type.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "SheenMacros", type: "EntryMacro")

/// Makes a type animate all its stored variables.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "SheenMacros", type: "AnimatableMacro")

/// Keeps a variable of an `@Animatable` type from animating.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "SheenMacros", type: "MarkMacro")
