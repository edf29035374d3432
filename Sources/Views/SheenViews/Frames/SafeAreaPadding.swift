/// Marks padding that a scroll view directly inside it draws into and takes input from.
package enum SafeAreaPaddingKey: ViewTraitKey {
    package static var defaultValue: Bool { false }
}
