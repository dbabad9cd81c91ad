// Every value of Qt's enums that Go uses. Go cannot read C++ headers, so it sees
// Qt::Key_Home as C.Qt_Key_Home. In C++, each line checks its copy against Qt's own.
#pragma once

#ifdef __cplusplus
#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFileDialog>
#include <QFrame>
#define COPY(scope, name, value) static_assert(int(scope::name) == value);
#else
#define COPY(scope, name, value) enum { scope##_##name = value };
#endif


COPY(Qt, AlignLeft, 0x01)
COPY(Qt, AlignRight, 0x02)
COPY(Qt, AlignHCenter, 0x04)
COPY(Qt, AlignVCenter, 0x80)

COPY(Qt, LeftButton, 1)
COPY(Qt, RightButton, 2)
COPY(Qt, MiddleButton, 4)
COPY(Qt, ShiftModifier, 0x02000000)
COPY(Qt, ControlModifier, 0x04000000)
COPY(Qt, AltModifier, 0x08000000)

COPY(Qt, Key_Space, 0x20)
COPY(Qt, Key_Backspace, 0x01000003)
COPY(Qt, Key_Return, 0x01000004)
COPY(Qt, Key_Enter, 0x01000005)
COPY(Qt, Key_Delete, 0x01000007)
COPY(Qt, Key_Home, 0x01000010)
COPY(Qt, Key_End, 0x01000011)
COPY(Qt, Key_Left, 0x01000012)
COPY(Qt, Key_Up, 0x01000013)
COPY(Qt, Key_Right, 0x01000014)
COPY(Qt, Key_Down, 0x01000015)
COPY(Qt, Key_PageUp, 0x01000016)
COPY(Qt, Key_PageDown, 0x01000017)

COPY(Qt, NoFocus, 0)
COPY(Qt, TabFocus, 1)
COPY(Qt, StrongFocus, 11)
COPY(Qt, ScrollBarAlwaysOff, 1)
COPY(Qt, ScrollBarAlwaysOn, 2)
COPY(Qt, Horizontal, 1)
COPY(Qt, PreciseTimer, 0)
COPY(Qt, PlainText, 0)
COPY(Qt, RichText, 1)
COPY(Qt, TextSelectableByMouse, 1)
COPY(Qt, TextSelectableByKeyboard, 2)
COPY(Qt, WA_UnderMouse, 1)
COPY(Qt, WA_TransparentForMouseEvents, 51)
COPY(Qt, WA_Hover, 74)
COPY(Qt, WA_AcceptTouchEvents, 121)

COPY(Qt, SolidLine, 1)
COPY(Qt, DashLine, 2)

COPY(QtMsgType, QtWarningMsg, 1)
COPY(QtMsgType, QtCriticalMsg, 2)
COPY(QtMsgType, QtFatalMsg, 3)

COPY(QPalette, WindowText, 0)
COPY(QPalette, Button, 1)
COPY(QPalette, Midlight, 3)
COPY(QPalette, Mid, 5)
COPY(QPalette, Text, 6)
COPY(QPalette, BrightText, 7)
COPY(QPalette, ButtonText, 8)
COPY(QPalette, Base, 9)
COPY(QPalette, Window, 10)
COPY(QPalette, Shadow, 11)
COPY(QPalette, Highlight, 12)
COPY(QPalette, HighlightedText, 13)
COPY(QPalette, Link, 14)
COPY(QPalette, LinkVisited, 15)
COPY(QPalette, AlternateBase, 16)
COPY(QPalette, PlaceholderText, 20)

COPY(QFont, Normal, 400)
COPY(QFont, DemiBold, 600)
COPY(QFont, Bold, 700)

COPY(QSizePolicy, Maximum, 4)
COPY(QSizePolicy, Preferred, 5)
COPY(QSizePolicy, Expanding, 7)
COPY(QSizePolicy, Ignored, 13)

COPY(QAction, NoRole, 0)
COPY(QAction, AboutRole, 4)
COPY(QAction, PreferencesRole, 5)
COPY(QAction, QuitRole, 6)


COPY(QLayout, SetNoConstraint, 1)
COPY(QLayout, SetFixedSize, 3)

COPY(QFrame, NoFrame, 0)

COPY(QDialogButtonBox, AcceptRole, 0)
COPY(QDialogButtonBox, RejectRole, 1)
COPY(QDialogButtonBox, ActionRole, 3)

COPY(QFileDialog, AnyFile, 0)
COPY(QFileDialog, ExistingFile, 1)
COPY(QFileDialog, Directory, 2)
COPY(QFileDialog, AcceptSave, 1)
COPY(QFileDialog, ShowDirsOnly, 1)

COPY(QEvent, MouseButtonPress, 2)
COPY(QEvent, MouseButtonRelease, 3)
COPY(QEvent, MouseMove, 5)
COPY(QEvent, KeyPress, 6)
COPY(QEvent, FocusIn, 8)
COPY(QEvent, Enter, 10)
COPY(QEvent, Leave, 11)
COPY(QEvent, Paint, 12)
COPY(QEvent, Move, 13)
COPY(QEvent, Resize, 14)
COPY(QEvent, Show, 17)
COPY(QEvent, WindowActivate, 24)
COPY(QEvent, WindowDeactivate, 25)
COPY(QEvent, Wheel, 31)
COPY(QEvent, DragEnter, 60)
COPY(QEvent, Drop, 63)
COPY(QEvent, WindowBlocked, 103)
COPY(QEvent, WindowStateChange, 105)
COPY(QEvent, FileOpen, 116)
COPY(QEvent, TouchBegin, 194)
COPY(QEvent, TouchUpdate, 195)
COPY(QEvent, TouchEnd, 196)
COPY(QEvent, NativeGesture, 197)
COPY(QEvent, Gesture, 198)
COPY(QEvent, Expose, 206)
COPY(QEvent, TouchCancel, 209)
COPY(QEvent, ScreenChangeInternal, 216)
#if !defined(__cplusplus) || QT_VERSION >= 0x060600
COPY(QEvent, DevicePixelRatioChange, 222)
#endif

#undef COPY
