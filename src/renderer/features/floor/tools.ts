import { BrickWall, DoorClosed, Eraser, Eye, EyeOff, Fence, MousePointer2, Ruler, Shield, Square } from '@lucide/vue'
import type { Component } from 'vue'
import type { Wall } from '@shared/model/floor-plans'

interface ToolFacts {
  label: string
  /** On its button, if the label is too long. */
  short?: string
  icon: Component
  /** What two points make. */
  shape: 'line' | 'rectangle' | null
  hint: string
}

const LINE = 'Drag, or click corner after corner. Shift ignores the grid, and Esc stops.'

export type Tool = 'move' | 'room' | Wall['kind'] | 'erase' | 'scale' | 'uncover' | 'cover'

export const TOOLS: Record<Tool, ToolFacts> = {
  move: { label: 'Move', icon: MousePointer2, shape: null, hint: '' },
  room: { label: 'Room', icon: Square, shape: 'rectangle', hint: 'Drag from one corner of the room to the other.' },
  wall: { label: 'Wall', icon: BrickWall, shape: 'line', hint: LINE },
  door: { label: 'Door', icon: DoorClosed, shape: 'line', hint: 'Drag along a wall, or across a gap.' },
  partial: { label: 'Partial cover', short: 'Partial', icon: Fence, shape: 'line', hint: LINE },
  good: { label: 'Good cover', short: 'Good', icon: Shield, shape: 'line', hint: LINE },
  erase: { label: 'Erase', icon: Eraser, shape: 'rectangle', hint: 'Click a line, or drag a box over several.' },
  scale: {
    label: 'Set the scale',
    short: 'Scale',
    icon: Ruler,
    shape: 'line',
    hint: 'Drag over something whose length you know.',
  },
  uncover: { label: 'Uncover', icon: Eye, shape: 'rectangle', hint: 'Drag over what the players may see.' },
  cover: { label: 'Cover up', icon: EyeOff, shape: 'rectangle', hint: 'Drag over what the players must not see.' },
}
