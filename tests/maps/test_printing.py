from PIL import Image

from zine.graphics import pixels


def test_pale_tints_stay_apart_in_grey():
    picture = Image.new("RGB", (40, 40), (245, 235, 200))
    picture.paste((225, 238, 255), (0, 0, 10, 40))
    pale = pixels.tints(pixels.Decoded(picture, picture.size, one_bit=False))
    grey = pixels.tints_apart(picture, pale)
    assert grey.getpixel((30, 5)) == 255 and grey.getpixel((5, 5)) < 220
