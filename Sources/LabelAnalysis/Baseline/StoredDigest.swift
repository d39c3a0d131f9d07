/// The digest that baselines and code hosts store. It is frozen: any change would make every known finding a new one.
struct StoredDigest {
    private var bits: UInt64 = 0x243F_6A88_85A3_08D3

    func adding(_ text: String) -> StoredDigest {
        adding(number: text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 })
    }

    func adding(number: UInt64) -> StoredDigest {
        let sum: UInt64 = (bits &* 0x9E37_79B9_7F4A_7C15) &+ number &+ 1
        let once: UInt64 = (sum ^ (sum >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let twice: UInt64 = (once ^ (once >> 27)) &* 0x94D0_49BB_1331_11EB
        return StoredDigest(bits: twice ^ (twice >> 31))
    }

    var hexadecimal: String { String((String(repeating: "0", count: 16) + String(bits, radix: 16)).suffix(16)) }
}
