"""Makes `pio run` also write one image to flash at 0, from the very parts that an upload writes."""

from pathlib import Path

Import("env")  # noqa: F821 (PlatformIO provides Import, which defines env)

ERASED = b"\xff"
FLASH_MODE_AT = 2
DIO = 2


def merge(target, source, env):
    image = b""
    for offset, path in sorted(zip(env["PART_OFFSETS"], (part.get_abspath() for part in source))):
        if len(image) > offset:
            return f"The part before {Path(path).name} runs past {offset:#x}."
        image = image.ljust(offset, ERASED) + Path(path).read_bytes()
    # The platform builds it so. Flashers in a browser do not correct the mode, and the chip cannot start in QIO.
    if image[FLASH_MODE_AT] != DIO:
        return "The bootloader's flash mode is not DIO."
    Path(target[0].get_abspath()).write_bytes(image)
    return 0


def add_merged_image(env):
    parts = [*env["FLASH_EXTRA_IMAGES"], ("$ESP32_APP_OFFSET", "$BUILD_DIR/${PROGNAME}.bin")]
    merged = env.Command(
        "$BUILD_DIR/twinpet-merged.bin",
        [path for _, path in parts],
        env.VerboseAction(merge, "Merging $TARGET"),
        PART_OFFSETS=[int(env.subst(offset), 0) for offset, _ in parts],
    )
    env.Default(merged)
    # So that an upload leaves no older image behind.
    env.Depends(env.Alias("upload"), merged)


add_merged_image(env)  # noqa: F821
