import Foundation
import Observation

struct Trail: Identifiable, Hashable {
    var id: String { name }
    let name: String
    let kilometres: Int
    let ascent: Int
    var isSaved = false
}

@Observable
final class TrailLog {
    var trails = [
        Trail(name: "Larch Ridge", kilometres: 14, ascent: 820),
        Trail(name: "Otter Creek Loop", kilometres: 6, ascent: 110, isSaved: true),
    ]
    var waypoints: [Date] = []
    var isRecording = false

    func toggleSaved(_ trail: Trail) {
        guard let index = trails.firstIndex(where: { $0.id == trail.id }) else { return }
        trails[index].isSaved.toggle()
    }
}
