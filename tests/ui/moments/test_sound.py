"""The sounds and the speaker, measured through miniaudio's null backend. Nobody has listened."""

import time
import wave
from array import array
from itertools import pairwise

import miniaudio
import pytest

from companion.store.settings import LOUDEST, Settings
from companion_ui.sound.names import CHIMES, Sound
from companion_ui.sound.speaker import RATE, Speaker
from devtools import sounds

NULL = [miniaudio.Backend.NULL]
FULL = 32_767


def samples_of(sound, folder=sounds.FOLDER):
    with wave.open(str(folder / f"{sound}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(map(abs, samples), default=0) / FULL


def trimmed(samples):
    loud = [n for n, sample in enumerate(samples) if sample]
    return samples[loud[0] : loud[-1] + 1] if loud else []


class Recorded(Speaker):
    """Keeps all that the device has asked for."""

    def __init__(self, settings, backends=NULL):
        super().__init__(settings, backends)
        self.recording = array("h")

    def pull(self, frames):
        samples = super().pull(frames)
        self.recording += samples
        return samples

    def hear(self, *played):
        """What the device is given, until it has had all of those sounds."""
        start = len(self.recording)
        for sound in played:
            self.play(sound).result()
        end = len(self.recording) + 1.1 * max(map(len, map(samples_of, played))) + RATE / 10
        while self._device and len(self.recording) < end:
            time.sleep(0.01)
        return trimmed(self.recording[start:])


@pytest.fixture
def settings():
    return Settings(volume=LOUDEST)


@pytest.fixture
def speaker(qapp, settings):
    yield (speaker := Recorded(settings))
    speaker.hush().result()


def test_the_files_are_what_the_script_makes(tmp_path):
    sounds.write(tmp_path)

    assert {path.stem for path in sounds.FOLDER.iterdir()} == set(Sound)
    for sound in Sound:  # another system's sine may round the other way
        pairs = zip(samples_of(sound), samples_of(sound, tmp_path), strict=True)
        assert max(abs(kept - made) for kept, made in pairs) <= 1, sound


@pytest.mark.parametrize("sound", Sound)
def test_each_is_short_and_soft_and_neither_begins_nor_ends_with_a_click(sound):
    samples = samples_of(sound)

    assert len(samples) / RATE <= 2.5
    assert 0.05 < peak(samples) < 0.4
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:3]) < 0.02 and peak(samples[-20:]) < 0.005
    assert abs(sum(samples) / len(samples)) / FULL < 0.01


def test_the_chimes_rise():
    def crossings(sound):
        return sum(one < 0 <= other for one, other in pairwise(samples_of(sound)))

    pitches = list(map(crossings, CHIMES))

    assert pitches == sorted(set(pitches))


def test_the_device_is_given_the_whole_sound_a_little_different_each_time(speaker):
    whole = trimmed(samples_of(Sound.KNOCK))

    takes = [speaker.hear(Sound.KNOCK) for _ in range(3)]

    assert len({take.tobytes() for take in takes}) == 3
    for take in takes:
        assert len(take) == pytest.approx(len(whole), rel=0.06)
        assert 0.65 < peak(take) / peak(whole) < 1.1


def test_a_sound_is_not_broken_between_the_devices_buffers(speaker):
    def steepest(samples):
        return max(abs(other - one) for one, other in pairwise(samples))

    heard = speaker.hear(Sound.CHIME_1)

    whole = samples_of(Sound.CHIME_1)
    assert len(heard) == pytest.approx(len(trimmed(whole)), abs=60)
    assert steepest(heard) <= steepest(whole) + 1


def test_sounds_overlap_and_do_not_queue(speaker):
    both = speaker.hear(Sound.CHORD, Sound.CHORD)

    assert len(both) < 1.9 * len(samples_of(Sound.CHORD))


def test_a_heap_of_sounds_is_limited_and_does_not_wrap_round(speaker):
    for _ in range(12):
        speaker._mix(samples_of(Sound.THUD))

    heap = speaker.pull(RATE)

    assert peak(heap) == 1
    assert all(mixed * one >= 0 for mixed, one in zip(heap, samples_of(Sound.THUD), strict=False))


def test_half_the_volume_is_a_quarter_of_the_level(speaker, settings):
    settings.volume = LOUDEST // 2

    level = peak(speaker.hear(Sound.CHIME_1)) / peak(samples_of(Sound.CHIME_1))

    assert 0.21 <= level <= 0.25


def test_muted_it_opens_no_device(speaker, settings):
    settings.muted = True

    assert speaker.play(Sound.BELL) is None
    assert speaker._device is None


def test_with_no_device_it_is_silent(qapp, settings):
    speaker = Recorded(settings, [miniaudio.Backend.WEBAUDIO])  # no desktop has that one

    assert speaker.outputs() == []
    assert not speaker.hear(Sound.BEAD)


def test_a_device_that_fails_is_not_tried_again_for_every_sound(qapp, settings, caplog):
    caplog.set_level("DEBUG", "companion_ui.sound.speaker")
    speaker = Recorded(settings, [miniaudio.Backend.WEBAUDIO])

    speaker.hear(Sound.BEAD, Sound.BEAD, Sound.BEAD)

    assert caplog.text.count("No sound") == 1


def test_a_chosen_output_is_silent_while_unplugged_and_plays_once_it_is_back(
    speaker, settings, monkeypatch
):
    (settings.sound_output,) = speaker.outputs()
    assert speaker.hear(Sound.BEAD)

    with monkeypatch.context() as unplugged:
        unplugged.setattr(miniaudio.Devices, "get_playbacks", lambda _: [])
        speaker._device.stop()
        assert not speaker.hear(Sound.BEAD)

    assert speaker.hear(Sound.BEAD)


def test_the_dialog_sets_the_volume_and_the_output_and_they_are_remembered(host, speaker):
    host.controller.moments.speaker = speaker
    host.start()
    host.begin()
    usual = host.controller.settings.volume

    host.press("Esc", "S", "-", "-", "+", "2", "F7")

    kept = Settings.load()
    assert (kept.volume, [kept.sound_output], kept.muted) == (usual - 1, speaker.outputs(), False)
