// Package panel is the side panel and the strip below the board: a view for each kind of content that a frame has.
//
// A view lists blocks. A block's widget is built anew only when what it shows has changed.
package panel
