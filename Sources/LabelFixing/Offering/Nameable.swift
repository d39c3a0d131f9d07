import LabelAnalysis
import LabelTree

/// A control of any toolkit, at the place where its name can be written.
protocol Nameable {
    var record: ControlRecord { get }
    var clues: ControlClues { get }
    /// The icons that tell what it is for.
    var icons: [String] { get }
    /// How code must spell its words. Nil where its file takes them as they are.
    var spelling: Localiser.Kind? { get }
    /// Whether nothing about the control or its place speaks against a suggestion being written unasked.
    var takesSuggestions: Bool { get }

    /// The file that takes the name.
    var file: FileID { get }

    func naming(_ offer: Offer) throws(Obstacle) -> Mending
}

/// A control of UIKit or AppKit.
struct FaultyObject: Nameable {
    let record: ControlRecord
    let site: any ObjectSite
    let file: FileID
    let keepsLook: Bool
    /// Whether other languages can get the words. An interface file needs to lie in `Base.lproj`, and to have a table.
    let isTranslatable: Bool

    var clues: ControlClues { site.clues }
    var icons: [String] { record.icons.filter { !$0.hasPrefix("\\(") } }
    var spelling: Localiser.Kind? { site is InterfaceSite ? nil : .string }
    var takesSuggestions: Bool { isTranslatable && icons.count == record.icons.count }

    func naming(_ offer: Offer) throws(Obstacle) -> Mending {
        let isDrawn: Bool = record.facts.contains {
            $0.object == .toolbarItem || $0.object == .tabItem && site is InterfaceSite
        }
        guard !keepsLook || !isDrawn else {
            throw Obstacle("its label is drawn, and the given rules allow no change to the look")
        }
        return Mending(edits: try site.naming(offer.names[0]), file: file, showsWords: isDrawn, leavesIconAlone: true)
    }
}
