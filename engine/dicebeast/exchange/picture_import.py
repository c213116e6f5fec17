"""Gives species the pictures of a folder or a zip."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from dicebeast import limits
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.collection import Content
from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.exchange.files import megabytes
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.picture_matching import Match, picture_matches
from dicebeast.exchange.pictures import pixels
from dicebeast.exchange.preview import ExchangeError, Preview, PreviewEntry, Progress, no_progress
from dicebeast.words import counted, some

Check = Callable[[bytes, str], object]  # given a picture and its name, it raises if the picture cannot be shown


@dataclass
class FoundPictures:
    """The best picture that can be shown, for each species that has any."""

    matches: dict[str, Match] = field(default_factory=dict)  # by species
    data: dict[str, bytes] = field(default_factory=dict)  # by file
    faults: list[str] = field(default_factory=list)


def find_pictures(
    species: Iterable[Species], files: PictureFiles, check: Check, progress: Progress = no_progress
) -> FoundPictures:
    found, size = FoundPictures(), 0
    candidates = picture_matches(species, files.names)
    for done, (each, matches) in enumerate(candidates.items()):
        for match in matches:
            progress(done, len(candidates))
            try:
                data = files.read(match.file)
                check(data, PurePosixPath(match.file).name)
            except DicebeastError as error:
                found.faults.append(str(error))
            else:
                found.matches[each], found.data[match.file] = match, data
                size += len(data)
                break
        if size > limits.UNPACKED_BYTES:
            raise ExchangeError(f"Those pictures come to more than the limit of {megabytes(limits.UNPACKED_BYTES)}.")
    return found


def giving_pictures(content: Content, chosen: Mapping[str, bytes], replace: bool = False) -> Preview:
    """What giving these species these pictures would do. One that has a picture keeps it, unless `replace`."""
    preview = Preview("Match pictures")
    for species in (each for each in content.all(Species) if each.id in chosen):
        picture = picture_id(chosen[species.id])
        if species.picture == picture or (species.picture and not replace):
            preview.entries.append(PreviewEntry(0, species, "same" if species.picture == picture else "skip"))
        else:
            preview.entries.append(PreviewEntry(0, species.changed(picture=picture), "fill in"))
            preview.pictures[picture] = chosen[species.id]
    return preview


def preview_pictures(content: Content, files: PictureFiles) -> Preview:
    """The matches that need nobody to look at them, for the command line."""
    found = find_pictures(content.all(Species), files, _check_header)
    sure = {each: match.file for each, match in found.matches.items() if not match.doubt}
    preview = giving_pictures(content, {each: found.data[file] for each, file in sure.items()})
    preview.warnings += found.faults[:5]
    if doubtful := [match.file for match in found.matches.values() if match.doubt]:
        preview.warnings.append(f"Left out, to be checked with Pictures… in the window: {some(doubtful, 5)}.")
    if unused := sorted(set(files.names) - set(found.data)):
        preview.ignored.append(f"{counted(len(unused), 'file')} ({some(unused, 5)})")
    return preview


def _check_header(data: bytes, name: str) -> None:
    size = pixels(data)
    if size is None:
        raise ExchangeError(f"{name} is not a PNG, JPEG, WebP or GIF picture.")
    if size > limits.PICTURE_PIXELS:
        raise ExchangeError(f"{name} is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels.")
