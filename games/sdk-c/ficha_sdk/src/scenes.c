// Builds the layers, the figures, the pointing and the tile names of a scene.

#include "internal.h"

enum { MOST_STOP_TICKS = 3600 };

typedef exports_ficha_media_staging_image_t WireImage;
typedef exports_ficha_media_staging_layer_t WireLayer;
typedef exports_ficha_media_staging_appearance_t WireAppearance;

// A copy of the scene's layer, which shares its cells.
struct FichaLayer {
    WireLayer wire;
    int width, height;
};

// An index, as the list of figures moves when it grows.
struct FichaFigure {
    WireScene *scene;
    size_t index;
};

static WireImage wire_image(FichaImage image) {
    WireText picture = ficha_wire_text(image.picture);
    return (WireImage){
        .picture = picture,
        .colour = ficha_wire_media_colour(image.colour),
        .mirrored = image.mirrored,
        .turns =
            (uint8_t)ficha_field_in_range(image.turns, 0, 3, "number of turns", "image", picture),
    };
}

FichaLayer *ficha_add_layer(FichaScene *scene, FichaLayerInfo info) {
    ficha_in_range(info.width, 0, FICHA_MOST_COLUMNS, "a layer's width");
    ficha_in_range(info.height, 0, FICHA_MOST_ROWS, "a layer's height");
    ficha_in_range(info.image_count, 1, FICHA_LARGEST_PALETTE, "a layer's image_count");
    if (!info.images) {
        ficha_fail("a layer has an image_count but no images");
    }
    WireLayer wire = {.board = ficha_wire_text(info.board), .hides_tiles = info.hides_tiles};
    for (int i = 0; i < info.image_count; i++) {
        *FICHA_APPEND(wire.palette) = wire_image(info.images[i]);
    }
    wire.cells.len = (size_t)info.width * (size_t)info.height;
    wire.cells.ptr = ficha_allocate(&ficha_call_arena, wire.cells.len, sizeof *wire.cells.ptr);
    *FICHA_APPEND(scene->wire.layers) = wire;

    FichaLayer *layer = ficha_allocate(&ficha_call_arena, 1, sizeof *layer);
    *layer = (FichaLayer){wire, info.width, info.height};
    return layer;
}

void ficha_put_image(FichaLayer *layer, FichaPosition position, int image) {
    if (layer->wire.cells.len == 0) {
        ficha_fail("ficha_put_image needs a layer with a width and a height");
    }
    ficha_in_range(position.row, 0, layer->height - 1, "the row of ficha_put_image");
    ficha_in_range(position.column, 0, layer->width - 1, "the column of ficha_put_image");
    ficha_in_range(image, 0, (int)layer->wire.palette.len - 1, "the image of ficha_put_image");
    layer->wire.cells.ptr[position.row * layer->width + position.column] = (uint16_t)image;
}

static float or_one(double value) {
    return value == 0 ? 1 : (float)value;
}

static WireAppearance wire_appearance(const FichaFigureInfo *info, WireText id) {
    if (!info->image.picture == !info->caption.text) {
        ficha_fail("the figure \"%s\" must have either an image or a caption", ficha_c_text(id));
    }
    if (info->image.picture) {
        return (WireAppearance){
            .tag = EXPORTS_FICHA_MEDIA_STAGING_APPEARANCE_IMAGE,
            .val.image = wire_image(info->image),
        };
    }
    FichaColour colour = info->caption.colour ? info->caption.colour : FICHA_INK;
    return (WireAppearance){
        .tag = EXPORTS_FICHA_MEDIA_STAGING_APPEARANCE_CAPTION,
        .val.caption = {ficha_wire_text(info->caption.text), ficha_wire_media_colour(colour).val},
    };
}

FichaFigure *ficha_add_figure(FichaScene *scene, FichaFigureInfo info) {
    WireText id = ficha_wire_text(info.id);
    *FICHA_APPEND(scene->wire.figures) = (WireFigure){
        .id = id,
        .board = ficha_wire_text(info.board),
        .appearance = wire_appearance(&info, id),
        .width = or_one(info.width),
        .height = or_one(info.height),
    };
    FichaFigure *figure = ficha_allocate(&ficha_call_arena, 1, sizeof *figure);
    *figure = (FichaFigure){&scene->wire, scene->wire.figures.len - 1};
    ficha_add_stop(figure, info.at);
    return figure;
}

void ficha_add_stop(FichaFigure *figure, FichaStop stop) {
    WireFigure *wire = &figure->scene->figures.ptr[figure->index];
    ficha_field_in_range(stop.ticks, 0, MOST_STOP_TICKS, "number of ticks", "figure", wire->id);
    ficha_field_in_range((int)stop.easing, 0, FICHA_SMOOTH, "easing", "figure", wire->id);
    // The host would name the opacity, which the game has not heard of.
    if (!(stop.transparency >= 0 && stop.transparency <= 1)) {
        ficha_fail("the transparency of the figure \"%s\" is %g, but must be from 0 to 1",
                   ficha_c_text(wire->id), stop.transparency);
    }
    *FICHA_APPEND(wire->path) = (WireStop){
        .row = (float)stop.row,
        .column = (float)stop.column,
        .scale = or_one(stop.scale),
        .opacity = (float)(1 - stop.transparency),
        .ticks = (uint16_t)stop.ticks,
        .easing = (uint8_t)stop.easing,
    };
}

static bindings_option_string_t wire_action(const char *id) {
    return (bindings_option_string_t){id && *id, ficha_wire_text(id)};
}

void ficha_set_pointing(FichaScene *scene, FichaPointing pointing) {
    int first = ficha_in_range(pointing.own_columns.first, 0, FICHA_MOST_COLUMNS - 1,
                               "the first of own_columns");
    int count = ficha_in_range(pointing.own_columns.count, 0, FICHA_MOST_COLUMNS,
                               "the count of own_columns");
    scene->wire.pointing = (exports_ficha_media_staging_pointing_t){
        .prompt = {pointing.prompt != NULL, ficha_wire_text(pointing.prompt)},
        .needless_actions = ficha_wire_words(pointing.needless_actions),
        .tap_action = wire_action(pointing.tap_action),
        .flick_action = wire_action(pointing.flick_action),
        .drag_action = wire_action(pointing.drag_action),
        .own_columns = {count > 0, {(uint16_t)first, (uint16_t)count}},
    };
}

void ficha_add_tile_name(FichaScene *scene, const char *id, const char *name) {
    *FICHA_APPEND(scene->wire.tile_names) =
        (exports_ficha_media_staging_tile_name_t){ficha_wire_text(id), ficha_wire_text(name)};
}
