"""What people can ask of a room, whatever the game."""

from typing import Any

from matchnight.kit.moves import BotLevel, Command
from matchnight.rooms.avatars import Avatar


class RoomCommand(Command, frozen=True):
    pass


class Join(RoomCommand, frozen=True, tag="join"):
    """Take a seat, or watch. A device may join more than once, for people who share it."""

    name: str
    watching: bool = False
    avatar: Avatar | None = None


class Leave(RoomCommand, frozen=True, tag="leave"):
    """Leave the room; or, as the host, remove anyone."""

    person: str


class Readmit(RoomCommand, frozen=True, tag="readmit"):
    """Come back; or, as the host, bring anyone back."""

    person: str


class Watch(RoomCommand, frozen=True, tag="watch"):
    """Swap a seat for watching, or back."""

    person: str
    watching: bool


class Approve(RoomCommand, frozen=True, tag="approve"):
    """Let in these people, whose names wait for the host."""

    people: tuple[str, ...]


class Rename(RoomCommand, frozen=True, tag="rename"):
    """Change someone's name."""

    person: str
    name: str


class ChooseAvatar(RoomCommand, frozen=True, tag="choose_avatar"):
    """Change your own avatar; or, as the host, anyone's."""

    person: str
    avatar: Avatar


class Reorder(RoomCommand, frozen=True, tag="reorder"):
    """Put the players in this seat order."""

    people: tuple[str, ...]


class AddBot(RoomCommand, frozen=True, tag="add_bot"):
    """Seat a bot."""

    level: BotLevel = "medium"


class Lock(RoomCommand, frozen=True, tag="lock"):
    """Keep newcomers out, or let them in again."""

    locked: bool


class ChangeSettings(RoomCommand, frozen=True, tag="change_settings"):
    """Change the room's settings that are given."""

    only_host: bool | None = None
    seats_per_device: int | None = None
    approve_names: bool | None = None
    reactions: bool | None = None


class ClaimSeat(RoomCommand, frozen=True, tag="claim_seat"):
    """Ask the host to move the seat with this name to this device."""

    name: str


class CancelClaim(RoomCommand, frozen=True, tag="cancel_claim"):
    """Withdraw this device's claim."""


class AnswerClaim(RoomCommand, frozen=True, tag="answer_claim"):
    """Hand the seat to the device that claims it, or turn the claim down."""

    number: int
    granted: bool


class OpenAudience(RoomCommand, frozen=True, tag="open_audience"):
    """Let in an audience, or send it home. A setting that is left out stays as it is."""

    open: bool
    hide_code: bool | None = None
    screening: bool | None = None
    waits: bool | None = None


class HandOver(RoomCommand, frozen=True, tag="hand_over"):
    """Make this person's device the host."""

    person: str


class TakeOver(RoomCommand, frozen=True, tag="take_over"):
    """Become the host in place of one who is away, or ask one who is connected."""


class AnswerTakeover(RoomCommand, frozen=True, tag="answer_takeover"):
    """Give the job to the player who asks for it, or keep it."""

    granted: bool


class SetLanguage(RoomCommand, frozen=True, tag="set_language"):
    """Choose the language of the cards and the judge."""

    language: str


class ChooseGame(RoomCommand, frozen=True, tag="choose_game"):
    """Choose the next game."""

    game: str


class Configure(RoomCommand, frozen=True, tag="configure"):
    """Change the options named, after starting again from a preset if one is given."""

    options: dict[str, Any] = {}
    preset: str | None = None


class ChooseFirst(RoomCommand, frozen=True, tag="ate_last"):
    """Say who goes first."""

    person: str | None


class MixDeck(RoomCommand, frozen=True, tag="mix_deck"):
    """Play the room's own deck alone, or mixed with the built-in one."""

    mixed: bool


class DropDeck(RoomCommand, frozen=True, tag="drop_deck"):
    """Go back to the built-in deck."""


class AllowSelfies(RoomCommand, frozen=True, tag="allow_selfies"):
    """Let each player add a picture, or stop that."""

    allowed: bool


class ApprovePicture(RoomCommand, frozen=True, tag="approve_picture"):
    """Let everyone see a selfie that waits for the host."""

    picture: int


class LabelPicture(RoomCommand, frozen=True, tag="label_picture"):
    """Say what a photo shows."""

    picture: int
    label: str


class RemovePicture(RoomCommand, frozen=True, tag="remove_picture"):
    """Remove your own selfie; or, as the host, any picture."""

    picture: int


class ChoosePacks(RoomCommand, frozen=True, tag="choose_packs"):
    """Choose which built-in decks are played."""

    packs: tuple[str, ...]


class RememberCards(RoomCommand, frozen=True, tag="remember_cards"):
    """Draw these cards last. Their hashes stand end to end, newest first."""

    hashes: str


class ForgetCards(RoomCommand, frozen=True, tag="forget_cards"):
    """Treat every card as new to the host."""


class AllowWriting(RoomCommand, frozen=True, tag="allow_writing"):
    """Let everyone write cards, or stop that. With screening, the host must pass each."""

    allowed: bool
    screening: bool = False


class WriteCard(RoomCommand, frozen=True, tag="write_card"):
    """Write a card, or change one of yours that has not been drawn."""

    person: str
    text: str
    replaces: int | None = None


class EraseCard(RoomCommand, frozen=True, tag="erase_card"):
    """Delete one of your cards that has not been drawn."""

    card: int


class ScreenCards(RoomCommand, frozen=True, tag="screen_cards"):
    """Pass these cards of the players', or drop them."""

    cards: tuple[int, ...]
    passed: bool


class Start(RoomCommand, frozen=True, tag="start"):
    """Deal a game, or a rematch."""

    # Begin with a pause for the lesson, if the room has not played this game before.
    lesson: bool = False


class Pause(RoomCommand, frozen=True, tag="pause"):
    """Stop the clock and the moves."""


class Resume(RoomCommand, frozen=True, tag="resume"):
    """End a pause."""


class End(RoomCommand, frozen=True, tag="end"):
    """End the game now, with a result."""


class ToLobby(RoomCommand, frozen=True, tag="to_lobby"):
    """Leave a finished game for the lobby."""


# Those above can be sent on the socket, and those below cannot.
COMMANDS = tuple(RoomCommand.__subclasses__())


class AddPicture(RoomCommand, frozen=True, tag="add_picture"):
    """Not sent on the socket: the server makes it for an image that it has checked and stored."""

    hash: str
    label: str = ""
    # Whose selfie it is.
    person: str | None = None


class UseDeck(RoomCommand, frozen=True, tag="use_deck"):
    """Not sent on the socket: the server makes it from a deck that it has read and checked."""

    kind: str
    name: str
    cards: tuple[Any, ...]
    mixed: bool
    language: str | None = None
