extension String {
    /// As the name of a type is.
    var isCapitalised: Bool {
        guard let byte = utf8.first else { return false }
        return byte < 0x80 ? (0x41...0x5A).contains(byte) : first?.isUppercase == true
    }

    /// As the name of a function or a value does.
    var startsInLowerCase: Bool {
        guard let byte = utf8.first else { return false }
        return byte < 0x80 ? (0x61...0x7A).contains(byte) : first?.isLowercase == true
    }

    /// `$text` is a binding to the same value as `text`.
    var withoutProjection: String {
        utf8.first == UInt8(ascii: "$") && dropFirst().first?.isNumber == false ? String(dropFirst()) : self
    }
}
