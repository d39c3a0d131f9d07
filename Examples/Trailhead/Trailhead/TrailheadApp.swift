import SwiftUI

@main
struct TrailheadApp: App {
    @State private var log = TrailLog()

    var body: some Scene {
        WindowGroup {
            TabView {
                NavigationStack { TrailList() }
                    .tabItem { Label("Trails", systemImage: "map") }
                NavigationStack { TrailList(showsSavedOnly: true) }
                    .tabItem { Label("Saved", systemImage: "bookmark") }
                NavigationStack { HikeView() }
                    .tabItem { Label("Hike", systemImage: "figure.hiking").labelStyle(.iconOnly) }
            }
            .environment(log)
        }
    }
}
