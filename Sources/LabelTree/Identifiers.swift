// What can be guessed from the spelling of an identifier alone.
extension StringProtocol {
    /// The words of an identifier, in lower case: `showURLPicker` and `show_url_picker` give show, url, picker.
    /// A digit stays with the word before it, as in `ipv4`.
    package var identifierWords: [String] {
        var words: [String] = [""]
        let characters: [Character] = Array(self)
        for (index, character) in characters.enumerated() {
            let isInWord: Bool = character.isLetter || character.isNumber
            // The last capital of `URLPicker` starts a word, and that of `URLs` does not.
            let tail: ArraySlice<Character> = characters.dropFirst(index + 1).prefix(while: \.isLowercase)
            let isInAcronym: Bool = index > 0 && characters[index - 1].isUppercase && (tail.isEmpty || tail == ["s"])
            if !isInWord || character.isUppercase && !isInAcronym { words.append("") }
            if isInWord { words[words.count - 1] += character.lowercased() }
        }
        return words.filter { !$0.isEmpty }
    }

    /// Whether a function or a property is named like an app's way to look a key up: `localized`, `tr`, `uiLoc`.
    package var isNamedLikeLookUp: Bool {
        var words: [String] = identifierWords
        if words.count > 1, words.last == "string" { words.removeLast() }
        // Foundation's `localizedCapitalized` and its kin change a text, and look nothing up.
        guard let first = words.first, let last = words.last,
            !["capitalized", "uppercase", "lowercase", "compare", "contains", "range"].contains(last)
        else { return false }
        return words == ["tr"] || ["loc", "l10n", "i18n"].contains(last)
            || [first, last].contains { $0.hasPrefix("locali") } || first.hasPrefix("translat")
    }

    /// Whether a type is named like one whose members are localized strings: `L10n`, `AppStrings`, `Localizable`.
    package var isNamedLikeAccessorType: Bool {
        let endings: [String] = [
            "l10n", "i18n", "strings", "localizable", "localization", "localizations", "localisation", "localized",
            "localised", "localizedstring",
        ]
        return first?.isUppercase == true
            && (["Loc", "Translation", "Translations"].contains(String(self))
                || endings.contains(where: lowercased().hasSuffix))
    }
}
