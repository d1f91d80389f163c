import { BookOpen, Crosshair, Dices, FolderOpen, type LucideIcon, Package, Scale, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import FightScreen from '../fight/FightScreen.tsx';
import { later } from '../ui/later.tsx';

interface Screen {
  readonly id: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
}

/** A verdict may be asked for the moment that a fight is painted. */
const AT_ONCE_MS = 50;

export const FIGHT: Screen = { id: 'fight', title: 'Fight', icon: Crosshair, View: FightScreen };

export const SCREENS: readonly Screen[] = [
  FIGHT,
  { id: 'fair', title: 'Fair?', icon: Scale, View: later(() => import('../fair/FairScreen.tsx'), AT_ONCE_MS) },
  { id: 'characters', title: 'Party', icon: Users, View: later(() => import('../characters/CharactersScreen.tsx')) },
  { id: 'armory', title: 'Armory', icon: Package, View: later(() => import('../armory/ArmoryScreen.tsx')) },
  { id: 'dice', title: 'Dice', icon: Dices, View: later(() => import('../dice/DiceScreen.tsx')) },
  { id: 'rules', title: 'Rules', icon: BookOpen, View: later(() => import('../rules/RulesScreen.tsx')) },
  { id: 'campaign', title: 'Campaign', icon: FolderOpen, View: later(() => import('../campaign/CampaignScreen.tsx')) },
];
