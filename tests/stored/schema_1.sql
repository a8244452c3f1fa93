BEGIN;
CREATE TABLE rooms (room TEXT PRIMARY KEY, active_at REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX rooms_by_age ON rooms (active_at);
CREATE TABLE entries (
    room TEXT, number INTEGER, at REAL NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);
CREATE TRIGGER room_begins AFTER INSERT ON entries WHEN new.number = 1
    BEGIN INSERT INTO rooms VALUES (new.room, new.at); END;
CREATE TRIGGER room_ends AFTER DELETE ON rooms
    BEGIN DELETE FROM entries WHERE room = old.room; END;
PRAGMA application_id = 1299081076;
PRAGMA user_version = 1;
COMMIT;
