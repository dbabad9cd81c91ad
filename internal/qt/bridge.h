// The C face of the bridge. Every object is a QObject, and every callback an
// integer handle that Go gave out and that is released with the object it serves.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Of the C++ files only widgets.cpp includes this, as checking it once is enough.
#ifndef __cplusplus
#include "enums.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef void *qt_object;
typedef void *qt_pixmap;
typedef void *qt_painter;

// UTF-8, or plain bytes. One that the bridge returns is valid until it returns the next.
// A list is one text, with a zero byte between its items.
typedef struct {
	const char *data;
	int length;
} qt_text;

typedef struct {
	int x, y, width, height;
} qt_rect;

typedef struct {
	double x, y;
} qt_point;

// What a callback is told. A signal sets only value; an event, type and what applies to it.
typedef struct {
	int type, value, buttons, modifiers;
	int scan_code, virtual_key;
	bool is_auto_repeat, is_touch;
	double x, y, scale;
	qt_text text;
	qt_object mime_data;
	qt_painter painter;
} qt_event;

// Types of our own, above those of QEvent.
enum { QT_NAME_WANTED = 70000, QT_PRESS_WANTED, QT_FOCUS_WANTED };

typedef enum {
	QT_TRIGGERED, QT_CLICKED, QT_TIMEOUT, QT_VALUE_CHANGED, QT_FINISHED,
	QT_ACTIVATED, QT_ITEM_ACTIVATED, QT_CURRENT_ITEM_CHANGED, QT_ABOUT_TO_SHOW, QT_FILTER_SELECTED, QT_COLOR_SCHEME_CHANGED,
	QT_HEADER_CLICKED, QT_SPIN_CHANGED, QT_TAB_CHANGED,
} qt_signal;

// Implemented in Go.
bool goCall(uintptr_t handle, qt_event *event);
void goRelease(uintptr_t handle);
void goRunPosted(void);
void goLog(int type, qt_text message);

// application.cpp
qt_object qt_application_new(qt_text arguments);
void qt_application_exec(void);
void qt_application_exit(void);
void qt_application_wake(void);
void qt_application_set_palette(const int *roles, const uint32_t *colors, int count, uint32_t disabled);
bool qt_application_is_dark(void);
bool qt_follows_color_scheme(void);
int qt_application_font_pixels(void);
qt_object qt_application_modal_widget(void);
int qt_application_widget_count(void);
void qt_application_set_icon(qt_text path);
qt_text qt_version(void);
bool qt_register_resource(const unsigned char *data);

qt_object qt_new(qt_text class_name, qt_object parent);
void qt_delete(qt_object object);
bool qt_invoke(qt_object object, qt_text slot);
bool qt_set_text(qt_object object, qt_text property, qt_text value);
bool qt_set_int(qt_object object, qt_text property, int value);
bool qt_has_property(qt_object object, qt_text property);
qt_text qt_get_text(qt_object object, qt_text property);
int qt_get_int(qt_object object, qt_text property);
void qt_connect(qt_object object, qt_signal signal, uintptr_t handle);
void qt_filter_event(qt_object object, int type, uintptr_t handle);
void qt_send_touch(qt_object widget, int type, const qt_point *fingers, int count);
bool qt_inherits(qt_object object, qt_text class_name);
qt_object qt_child(qt_object object, int index);

qt_object qt_cell_new(qt_object parent, uintptr_t handle);
void qt_cell_set_pixmap(qt_object cell, qt_pixmap pixmap);
void qt_cell_name_changed(qt_object cell);

// desktop.cpp
void qt_announce(qt_text text);
qt_object qt_clipboard_data(void);
void qt_clipboard_set_text(qt_text text);
void qt_clipboard_set_pixmap(qt_pixmap pixmap);
bool qt_mime_is_readable(qt_object data);
qt_text qt_mime_text(qt_object data);
qt_text qt_mime_paths(qt_object data);
qt_text qt_mime_png(qt_object data);
bool qt_set_language(qt_text code);
qt_text qt_native_keys(qt_text keys);

// portal_linux.cpp
void qt_portal_follow(qt_object timer, int milliseconds);
int qt_portal_appearance(qt_text key);

// widgets.cpp
void qt_widget_set_geometry(qt_object widget, qt_rect rect);
void qt_widget_update(qt_object widget, qt_rect rect);
void qt_widget_resize(qt_object widget, int width, int height);
void qt_widget_move(qt_object widget, int x, int y);
qt_rect qt_widget_size_hint(qt_object widget);
void qt_widget_set_font(qt_object widget, int pixels, int weight);
void qt_widget_set_foreground_role(qt_object widget, int role);
void qt_widget_set_size_policy(qt_object widget, int horizontal, int vertical);
bool qt_widget_test_attribute(qt_object widget, int attribute);
bool qt_widget_is_ancestor(qt_object widget, qt_object child);
void qt_widget_keep_on_screen(qt_object widget);
qt_rect qt_widget_global_rect(qt_object widget);
qt_rect qt_widget_available_rect(qt_object widget);
qt_rect qt_widget_minimum_size_hint(qt_object widget);
qt_rect qt_widget_text_rect(qt_object widget, qt_text text, int wrap_width);
double qt_widget_pixel_ratio(qt_object widget);
void qt_widget_set_attribute(qt_object widget, int attribute, bool on);
void qt_widget_set_pointing_cursor(qt_object widget, bool pointing);
void qt_widget_grab_pinch(qt_object widget);
qt_pixmap qt_widget_grab(qt_object widget);
qt_object qt_widget_window_handle(qt_object widget);
bool qt_widget_is_exposed(qt_object widget);
qt_object qt_widget_window_focus(qt_object widget);
void qt_widget_add_action(qt_object widget, qt_object action);
void qt_layout_insert(qt_object layout, int index, qt_object widget, int stretch);
int qt_widget_height_for_width(qt_object widget, int width);
void qt_widget_scroll(qt_object widget, int dx, int dy);
qt_text qt_widget_texts(qt_object widget);
void qt_set_tab_order(qt_object first, qt_object second);
void qt_tree_hide_column(qt_object tree, int column, bool hidden);
void qt_layout_add_stretch(qt_object layout);
void qt_layout_add_spacing(qt_object layout, int pixels);
void qt_layout_set_margins(qt_object layout, int left, int top, int right, int bottom);
void qt_layout_set_alignment(qt_object layout, qt_object widget, int alignment);
void qt_grid_add(qt_object grid, qt_object widget, int row, int column, int rows, int columns);
void qt_grid_set_column_stretch(qt_object grid, int column, int stretch);
void qt_label_set_buddy(qt_object label, qt_object buddy);
qt_object qt_window_menu_bar(qt_object window);
void qt_window_set_central(qt_object window, qt_object widget);
qt_object qt_add_menu(qt_object bar, qt_text title);
void qt_menu_clear(qt_object bar_or_menu);
void qt_menu_add_separator(qt_object menu);
void qt_action_set_shortcuts(qt_object action, qt_text keys);
qt_object qt_scroll_viewport(qt_object area);
qt_object qt_scroll_bar(qt_object area, bool vertical);
int qt_scroll_bar_extent(qt_object area);
void qt_scroll_set_widget(qt_object area, qt_object widget);
void qt_scroll_ensure_visible(qt_object area, qt_object widget);
void qt_stack_add(qt_object stack, qt_object page);
void qt_tab_bar_add(qt_object bar, qt_text title);
qt_object qt_layout_button_new(qt_object parent);
qt_object qt_message_box_add(qt_object box, qt_text text, int role, bool is_default);
void qt_combo_add(qt_object combo, qt_text text);
void qt_tree_set_header(qt_object tree, qt_text headings);
void qt_tree_add_row(qt_object tree, qt_text columns);
qt_text qt_tree_current_text(qt_object tree);
void qt_tree_fit_columns(qt_object tree);
int qt_tree_current_row(qt_object tree);
void qt_tree_set_current_row(qt_object tree, int row);
void qt_tree_set_sort_indicator(qt_object tree, int column, bool descending);
qt_object qt_button_box_add(qt_object box, qt_text text, int role);
void qt_file_dialog_set_filters(qt_object dialog, qt_text filters);
qt_text qt_file_dialog_selected(qt_object dialog, bool filter);
void qt_file_dialog_select(qt_object dialog, qt_text name);
bool qt_file_dialog_is_native(qt_object dialog);

// paint.cpp
qt_pixmap qt_pixmap_new(int width, int height, uint32_t color);
qt_pixmap qt_pixmap_from_rgba(const unsigned char *pixels, int width, int height);
qt_rect qt_pixmap_rect(qt_pixmap pixmap);
void qt_pixmap_free(qt_pixmap pixmap);
void qt_pixmap_set_ratio(qt_pixmap pixmap, double ratio);
uint32_t qt_pixmap_pixel(qt_pixmap pixmap, int x, int y);
bool qt_pixmap_save(qt_pixmap pixmap, qt_text path);
qt_painter qt_painter_begin(qt_pixmap pixmap);
void qt_painter_end(qt_painter painter);
bool qt_painter_image(qt_painter painter, qt_rect rect, qt_text path);
void qt_painter_set_opacity(qt_painter painter, double opacity);
void qt_painter_pixmap(qt_painter painter, qt_rect rect, qt_pixmap pixmap);
void qt_painter_polyline(qt_painter painter, const qt_point *points, int count, double width, uint32_t color);
void qt_painter_circle(qt_painter painter, qt_point centre, double radius, double width, uint32_t color);
void qt_painter_polygon(qt_painter painter, const qt_point *corners, int count, uint32_t color);
void qt_painter_fill(qt_painter painter, qt_rect rect, double radius, uint32_t color);
void qt_painter_outline(qt_painter painter, qt_rect rect, double radius, int width, int style, uint32_t color);
void qt_painter_text(qt_painter painter, qt_rect rect, int alignment, qt_text text, int pixels, bool bold, uint32_t color);

#ifdef __cplusplus
}
#endif
