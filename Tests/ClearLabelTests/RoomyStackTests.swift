import Testing

@testable import ClearLabel

struct RoomyStackTests {
    @Test func workMovesToAnotherThreadOnlyWhenAsked() {
        let caller = ObjectIdentifier(Thread.current)
        let stays = [false, true].map { RoomyStack.run(onOwnThread: $0) { ObjectIdentifier(Thread.current) == caller } }
        #expect(stays == [true, false])
    }
}
