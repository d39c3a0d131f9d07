import LabelTree

extension Phrase {
    var fingerprint: Fingerprint {
        parts.reduce(Fingerprint()) { result, part in
            switch part {
            case .literal(let text): result.adding(text)
            case .unknown(let expression): result.adding(expression).adding(0)
            case .time: result.adding(1)
            case .localized(let key): result.adding(key.fingerprint)
            }
        }
    }
}

extension LocalizedKey {
    fileprivate var fingerprint: Fingerprint {
        let manner: Int = (mayRetry ? 1 : 0) + (isExplicit ? 2 : 0) + (isMarkdown ? 4 : 0)
        return arguments.reduce(scope.fingerprint.adding(key).adding(fallback.fingerprint).adding(manner)) {
            $0.adding($1.fingerprint)
        }
    }
}
