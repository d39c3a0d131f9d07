import LabelTree

/// One of SwiftUI's modifiers, as the evaluator and the fixer know it.
package struct KnownModifier: Sendable {
    private static let rows: [(effect: Effect, position: Position?, names: String)] = [
        (.neutral, .styling, "padding contentShape symbolRenderingMode symbolVariant imageScale accentColor"),
        (.neutral, .styling, "fontWeight bold accessibilityIdentifier"),
        (.neutral, .plain, "fixedSize layoutPriority offset zIndex clipShape cornerRadius shadow scaleEffect"),
        (.neutral, .plain, "rotationEffect animation transition controlSize buttonBorderShape menuStyle menuIndicator"),
        (.neutral, .plain, "focused focusable hoverEffect"),
        (.neutral, .boundary, "onAppear onDisappear onChange onHover task id onReceive"),
        (.neutral, nil, "aspectRatio scaledToFit scaledToFill position clipped blur rotation3DEffect"),
        (.neutral, nil, "contentTransition symbolEffect lineLimit lineSpacing multilineTextAlignment truncationMode"),
        (.neutral, nil, "minimumScaleFactor fontDesign fontWidth italic monospaced monospacedDigit underline"),
        (.neutral, nil, "strikethrough textCase kerning tracking onSubmit onOpenURL refreshable environmentObject"),
        (.neutral, nil, "ignoresSafeArea"),
        (.neutral, nil, "edgesIgnoringSafeArea listStyle listRowInsets listRowSeparator scrollContentBackground"),
        (.neutral, nil, "scrollIndicators formStyle textFieldStyle submitLabel keyboardType presentationDetents"),
        (.neutral, nil, "presentationDragIndicator interactiveDismissDisabled matchedGeometryEffect blendMode"),
        (.neutral, nil, "compositingGroup border mask badge stroke strokeBorder fill"),
        (.neutral, nil, "accessibilityScrollAction accessibilityZoomAction"),
        (.neutral, nil, "accessibilityFocused accessibilityHeading accessibilityRotor"),
        (.neutral, nil, "accessibilityRotorEntry accessibilityCustomContent accessibilityIgnoresInvertColors"),
        (.neutral, nil, "accessibilityActivationPoint accessibilityShowsLargeContentViewer"),
        (.neutral, nil, "accessibilityRespondsToUserInteraction accessibilityTextContentType accessibilityDirectTouch"),
        (.neutral, nil, "accessibilityLinkedGroup accessibilityChartDescriptor accessibilityDefaultFocus"),
        (.neutral, nil, "accessibilityQuickAction accessibilityDragPoint accessibilityDropPoint"),
        (.neutral, nil, "accessibilityScrollStatus labelIconToTitleSpacing labelReservedIconWidth labeledContentStyle"),
        (.look, .styling, "font foregroundColor foregroundStyle tint"),
        (.look, .plain, "disabled"),
        (.look, nil, "textSelection preferredColorScheme colorScheme redacted"),
        (.surface, .plain, "glassEffect"),
        (.surface, .boundary, "listRowBackground"),
        (.surface, nil, "containerBackground presentationBackground"),
        (.speech, .styling, "help"),
        (.speech, .plain, "accessibilityElement"),
        (.speech, nil, "accessibility accessibilityLabel accessibilityHidden accessibilityRepresentation"),
        (.speech, nil, "accessibilityChildren accessibilityLabeledPair accessibilityInputLabels"),
        (.detail, .plain, "accessibilityHint accessibilityAddTraits accessibilityValue"),
        (.detail, nil, "accessibilityRemoveTraits accessibilityAction accessibilityActions"),
        (.detail, nil, "accessibilityAdjustableAction"),
        (.detail, .boundary, "tag"),
        (.reading, nil, "navigationBarTitleDisplayMode toolbarTitleDisplayMode navigationBarBackButtonHidden"),
        (.reading, nil, "navigationBarHidden"),
        (.reading, nil, "accessibilitySortPriority navigationTitle navigationBarTitle searchable"),
        (.style, .plain, "labelStyle buttonStyle toggleStyle pickerStyle labelsHidden"),
        (.style, nil, "tabViewStyle labelsVisibility datePickerStyle"),
        (.behaviour, .styling, "opacity"),
        (.behaviour, .plain, "frame keyboardShortcut allowsHitTesting"),
        (.custom, .boundary, "modifier"),
        (.behaviour, nil, "dynamicTypeSize environment hidden"),
        (.gesture, .boundary, "onTapGesture onLongPressGesture gesture simultaneousGesture"),
        (.gesture, nil, "highPriorityGesture"),
        (.attachment, .boundary, "overlay background contextMenu alert confirmationDialog safeAreaInset"),
        (.tab, .boundary, "tabItem"),
        (.attachment, nil, "navigationBarItems searchScopes safeAreaBar"),
        (.presents(.screen), .boundary, "sheet fullScreenCover popover navigationDestination"),
        (.presents(.screen), nil, "inspector"),
        (.presents(.menu), nil, "toolbarTitleMenu commands"),
        (.presents(.toolbar(.automatic)), .boundary, "toolbar"),
        (.presents(.toolbar(.overflow)), .boundary, "toolbarOverflowMenu"),
        (.presents(.swipeActions), .boundary, "swipeActions"),
        (.image, nil, "resizable renderingMode interpolation"),
        (.unread, .boundary, "fileImporter fileExporter"),
    ]

    /// Which part of the evaluator reads the modifier.
    package enum Effect: Equatable, Sendable {
        /// Changes nothing that a control shows or says, so that its arguments need not be read.
        case neutral
        /// These change only fonts, colours, selection and enabledness, or what is behind the view.
        case look, surface
        case speech, style, behaviour, gesture, attachment, tab, custom
        /// Changes a value, a hint, a trait or an action.
        case detail
        /// Changes what is heard on a screen, and no element.
        case reading
        /// Shows what its closure builds elsewhere.
        case presents(Container)
        /// Only an image has it.
        case image
        /// Taken like a modifier from outside the project.
        case unread
    }

    /// How the fixer treats it in a chain.
    package enum Position: Sendable {
        /// These take any view and leave it one element. A styling one means the same on a `Label` as on its image.
        case styling, plain
        /// Adds content or identity, which a name must stay inside of.
        case boundary
    }

    package let effect: Effect
    package let position: Position?

    package static let all: [String: KnownModifier] = rows.reduce(into: [:]) { all, row in
        for name in row.names.words { all[name] = KnownModifier(effect: row.effect, position: row.position) }
    }

    package static func names(where test: (Effect) -> Bool) -> NameSet {
        NameSet(all.filter { test($0.value.effect) }.map(\.key))
    }
}
