"""For the unix port: puts the firmware's saves through the trial named, and prints JSON."""

import gc
import json
import sys

from ram_flash import ERASED, RamFlash, blank, mount

from ninefold.app.files import read, replace
from ninefold.app.saves import Saves
from ninefold.config import ASIDE_FILE, ASIDE_GAMES_FILE, GAMES_FILE, SAVE_FILE
from ninefold.session.kept import entry_for
from ninefold.session.save import encode
from ninefold.session.session import Session

PICO_BLOCKS = 352


def sessions(count):
    """One session, a move later each time."""
    session = Session(lambda: 1)
    for number in range(count):
        session.current = number // 50 % 3
        game = session.table.game
        if session.table.result:
            session.table.new_game()
        else:
            game.play(game.legal_moves()[number * 7 % len(game.legal_moves())])
        yield session


def cut_images(flash, action):
    """Do `action`, then give the flash as it stood after each byte that was written or erased."""
    image, flash.journal = bytearray(flash.image), []
    action()
    journal, flash.journal = flash.journal, None
    for address, data in journal:
        for offset, byte in enumerate(data):
            if image[address + offset] != byte:
                image[address + offset] = byte
                yield bytearray(image)


def cuts():
    flash, saves = blank(8), Saves()
    found = {"old": 0, "new": 0, "other": 0}
    old, later = None, Session(lambda: 2)
    for session in sessions(12):
        new = encode(session)
        for image in cut_images(flash, lambda session=session: saves.store(session)):
            mount(RamFlash(image))
            verdict = {old: "old", new: "new"}.get(read(SAVE_FILE, 999), "other")
            Saves().store(later)  # the flash must still take a save
            found[verdict if read(SAVE_FILE, 999) == encode(later) else "other"] += 1
        mount(flash)
        old = new
    found["erases"] = sum(flash.erases) - 2  # formatting made two
    return found


def aside():
    flash = blank(8)
    with open(SAVE_FILE, "wb") as file:
        file.write(b"damaged")

    def boot_and_save():
        saves = Saves()
        saves.store(saves.restore(True))

    found = {"kept": 0, "lost": 0}
    for image in cut_images(flash, boot_and_save):
        mount(RamFlash(image))
        boot_and_save()
        found["kept" if read(ASIDE_FILE.format(1), 99) == b"damaged" else "lost"] += 1
    return found


def about_to_end(count, damage=b""):
    """Saves, a session that has since ended a game, and the entries of `count` games before it."""
    saves, session, entries = Saves(), Session(lambda: 1), []
    table = session.table
    while True:
        while not table.result:
            table.play(table.game.legal_moves()[len(table.game.moves) % 2 - 1])
        if len(entries) == count:
            break
        entries.append(entry_for(table))
        table.new_game()
    replace(GAMES_FILE, b"".join(entries) + damage)
    last = table.game.moves[-1]
    table.game.undo()
    saves.store(session)
    table.play(last)
    return saves, session, entries


def ending():
    flash = blank(8)
    saves, session, entries = about_to_end(6, b"damage")
    before, after = read(GAMES_FILE, 9999), b"".join(entries) + entry_for(session.table)
    found = {"old": 0, "new": 0, "other": 0}
    for number, image in enumerate(cut_images(flash, lambda: saves.store(session))):
        if number % 23:  # each takes a whole boot
            continue
        mount(RamFlash(image))
        rebooted = Saves()
        resumed = rebooted.restore(True)
        rebooted.store(resumed)
        files = read(GAMES_FILE, 9999), read(ASIDE_GAMES_FILE.format(1), 9999)
        if resumed.table.result:
            found["new" if files == (after, before) else "other"] += 1
        else:
            found["old" if files == (before, None) else "other"] += 1
    return found


def crowded():
    """The 51st game ends with one block free, where the file takes two."""
    blank(5)
    saves, session, entries = about_to_end(50)
    saves.store(session)
    kept = read(GAMES_FILE, 9999)
    newest = (b"".join(entries) + entry_for(session.table)).endswith(kept)
    return {"failure": saves.failure, "the newest": newest, "bytes": len(kept)}


def fragmented():
    """The 51st game ends when the heap has no free piece of 2 KB."""
    blank(16)
    saves, session, entries = about_to_end(50, b"damage")
    pieces = [None] * (gc.mem_free() // 1000)
    gc.collect()
    try:
        for at in range(len(pieces)):
            pieces[at] = bytes(1500)
    except MemoryError:
        for at in range(0, len(pieces), 2):
            pieces[at] = None
    saves.store(session)
    pieces = None
    gc.collect()
    return read(GAMES_FILE, 9999) == b"".join(entries[1:]) + entry_for(session.table)


def failing():
    flash, saves = blank(8), Saves()
    old, new = Session(lambda: 1), Session(lambda: 2)
    names = {encode(old): "old", encode(new): "new"}
    found = {}
    saves.store(old)
    for name, fault in (("failing", True), ("mended", False)):
        flash.failing = fault
        saves.store(new)
        found[name] = names.get(read(SAVE_FILE, 999))
    for size in (3000, 400):
        try:
            for number in range(999):
                with open(f"filler-{size}-{number}", "wb") as file:
                    file.write(ERASED[:size])
        except OSError:
            pass
    for session in sessions(100):
        saves.store(session)
        names[encode(session)] = "new"
    found["full"] = "readable" if read(SAVE_FILE, 999) in names else "lost"
    return found


def wear():
    flash, saves, count = blank(PICO_BLOCKS), Saves(), 20_000
    for session in sessions(count):
        saves.store(session)
    return {
        "saves": count,
        "erases": sum(flash.erases),
        "most erases of a block": max(flash.erases),
    }


print(json.dumps(globals()[sys.argv[1]]()))
