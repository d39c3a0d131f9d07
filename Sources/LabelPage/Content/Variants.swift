import Foundation
import LabelRender
import LabelStrings
import LabelTree

/// The pieces of a page that change with its switches, each worded in every language and stored once.
///
/// A fragment is stored as columns: one for its markup, and one for each gap in that. A column holds a string for each
/// language. Most fragments share their markup and many their words, so dozens of languages cost little. A fragment
/// can refer to others, so that what many screens show is stored once too.
final class Variants {
    typealias Fragment = Int

    private struct Source: Hashable {
        let html: String
        /// Two keys with one wording may be translated differently.
        let phrases: [Phrase]
    }

    private struct Pool<Value: Hashable> {
        private(set) var values: [Value] = []
        private var indices: [Value: Int] = [:]

        mutating func index(of value: Value) -> Int {
            if let index = indices[value] { return index }
            indices[value] = values.count
            values.append(value)
            return values.count - 1
        }
    }

    private struct Stored: Encodable {
        /// Null, or the end of a column, stands for the first language's string.
        let columns: [[String?]]
        let fragments: [[Int]]
        let lists: [[Int]]
    }

    /// Stands on both sides of a reference. Escaping replaces it, so it comes from nowhere else.
    private static let referenceMark: Unicode.Scalar = "\u{81}"

    let strings: StringTables
    /// The source language first.
    let languages: [String]
    private var sources = Pool<Source>()
    private var columnsOfFragments: [[[String?]]] = []
    private var columns = Pool<[String?]>()
    private var fragments = Pool<[Int]>()
    private var lists = Pool<[Int]>()
    private var storedIndices: [Fragment: Int] = [:]
    private var referred: [Int: Fragment] = [:]

    init(strings: StringTables) {
        self.strings = strings
        languages = strings.languages
    }

    /// - Parameters:
    ///   - markup: In the source language.
    ///   - phrases: All that it words.
    ///   - translate: Makes it anew in another language.
    func fragment(_ markup: Markup, wording phrases: [Phrase] = [], translate: (String) -> Markup? = { _ in nil })
        -> Fragment
    {
        let index = sources.index(of: Source(html: markup.html, phrases: phrases))
        guard index == columnsOfFragments.count else { return index }
        func row(_ markup: Markup) -> [String] {
            let template = markup.template
            return [template.frame] + template.gaps
        }
        let first = row(markup)
        let wordings = phrases.map { strings.string($0, language: nil) }
        let others: [[String]] = (phrases.isEmpty ? [] : languages.dropFirst()).map { language in
            let differs = zip(phrases, wordings).contains { strings.string($0, language: language) != $1 }
            return (differs ? translate(language).map(row) : nil) ?? first
        }
        let width = others.reduce(first.count) { max($0, $1.count) }
        columnsOfFragments.append(
            (0..<width).map { position in
                let own = position < first.count ? first[position] : ""
                var column: [String?] =
                    [own] + others.map { position < $0.count && $0[position] != own ? $0[position] : nil }
                while column.last == .some(nil) { column.removeLast() }
                return column
            })
        return index
    }

    /// Stands for a fragment within another one.
    func reference(to fragment: Fragment) -> Markup {
        referred[stored(fragment)] = fragment
        return Markup(trusted: "\(Self.referenceMark)\(stored(fragment))\(Self.referenceMark)")
    }

    /// Fills an element with the first scene's fragments, and tells the script what the other scenes have.
    func filling(_ element: Markup, in scenes: Scenes, with content: (ViewContext) -> [Fragment]) -> Markup {
        var result = element
        let first = content(scenes.first)
        result.children = first.map { Markup(trusted: html(of: $0)) }
        let all = scenes.all.map(content)
        let mayDiffer = first.contains { fragment in
            columnsOfFragments[fragment].contains { $0.count > 1 }
                || sources.values[fragment].html.unicodeScalars.contains(Self.referenceMark)
        }
        guard mayDiffer || all.contains(where: { $0 != first }) else { return result }
        return result.with("data-lists", address(of: all))
    }

    /// What the script needs to fill an element, given a list for each scene or one for all.
    func address(of all: [[Fragment]]) -> String {
        (Set(all).count == 1 ? [all[0]] : all).map { String(lists.index(of: $0.map(stored))) }.joined(separator: " ")
    }

    private func stored(_ fragment: Fragment) -> Int {
        let index: Int =
            storedIndices[fragment] ?? fragments.index(of: columnsOfFragments[fragment].map { columns.index(of: $0) })
        storedIndices[fragment] = index
        return index
    }

    /// In the source language, with what it refers to.
    private func html(of fragment: Fragment) -> String {
        sources.values[fragment].html.unicodeScalars
            .split(separator: Self.referenceMark, omittingEmptySubsequences: false).map { String($0) }
            .enumerated().map { index, piece in
                index.isMultiple(of: 2) ? piece : Int(piece).flatMap { referred[$0] }.map(html) ?? ""
            }.joined()
    }

    /// What `filling` has referred to so far. Its strings are HTML, so users' text in them is escaped already, and
    /// the encoder's `\/` keeps any end tag from closing the element that holds them.
    var json: String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let stored = Stored(columns: columns.values, fragments: fragments.values, lists: lists.values)
        return String(decoding: (try? encoder.encode(stored)) ?? Data(), as: UTF8.self)
    }
}
