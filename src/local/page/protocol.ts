// What the local table's server and its page say to each other.

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ChannelInfo extends Named {
  readonly kind: "text" | "thread" | "direct";
  readonly server?: string;
  readonly parentId?: string;
}

export interface FileInfo {
  readonly url: string;
  readonly name: string;
  readonly description: string;
  /** In pixels, if it is a picture. */
  readonly size?: { readonly width: number; readonly height: number };
}

export interface EmojiInfo {
  /** Absent for a Unicode emoji. */
  readonly id?: string | null;
  readonly name: string;
}

interface Icon {
  readonly emoji?: EmojiInfo | null;
}

export interface ButtonInfo extends Icon {
  readonly type: 2;
  readonly style: number;
  readonly label?: string;
  readonly custom_id?: string;
  readonly url?: string;
  readonly disabled?: boolean;
}

export interface MenuInfo {
  readonly type: 3;
  readonly custom_id: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly required?: boolean;
  readonly max_values?: number;
  readonly options: readonly (Icon & {
    readonly label: string;
    readonly value: string;
    readonly description?: string;
    readonly default?: boolean;
  })[];
}

export interface TextInfo {
  readonly type: 10;
  readonly content: string;
}

/** Discord's components by their numbers, with files in place of media items. */
export type ComponentInfo =
  | ButtonInfo
  | MenuInfo
  | TextInfo
  | { readonly type: 1; readonly components: readonly ComponentInfo[] }
  | { readonly type: 9; readonly components: readonly TextInfo[]; readonly accessory: ComponentInfo }
  | { readonly type: 11; readonly file: FileInfo }
  | { readonly type: 12; readonly files: readonly FileInfo[] }
  | { readonly type: 13; readonly file: FileInfo }
  | { readonly type: 14; readonly divider?: boolean | null; readonly spacing?: number | null }
  | { readonly type: 17; readonly components: readonly ComponentInfo[]; readonly accent_color?: number | null };

export interface InputInfo {
  readonly type: 4;
  readonly custom_id: string;
  /** 1 is a line, 2 a paragraph. */
  readonly style: number;
  readonly value?: string;
  readonly placeholder?: string;
  readonly required?: boolean;
  readonly min_length?: number;
  readonly max_length?: number;
}

export interface LabelInfo {
  readonly type: 18;
  readonly label: string;
  readonly description?: string;
  readonly component: InputInfo | MenuInfo;
}

export interface ModalInfo {
  /** Of the interaction that it answers. */
  readonly id: string;
  readonly title: string;
  readonly components: readonly (LabelInfo | TextInfo)[];
}

export interface MessageInfo {
  readonly id: string;
  readonly postedAt: number;
  readonly content: string;
  readonly private: boolean;
  readonly loading: boolean;
  readonly pingsYou: boolean;
  readonly v2: boolean;
  readonly files: readonly FileInfo[];
  /** Files shown in embeds, under the others. */
  readonly embedded: readonly FileInfo[];
  readonly components: readonly ComponentInfo[];
}

export interface OptionInfo {
  readonly name: string;
  readonly description: string;
  readonly isFile: boolean;
}

export interface CommandInfo {
  /** Such as `game new`. */
  readonly path: string;
  readonly description: string;
  readonly options: readonly OptionInfo[];
}

export interface Ping {
  readonly personId: string;
  readonly channelId: string;
  readonly messageId: string;
}

export interface Scene {
  readonly people: readonly Named[];
  readonly roles: readonly Named[];
  readonly channels: readonly ChannelInfo[];
  readonly commands: readonly CommandInfo[];
  readonly messages: readonly MessageInfo[];
  /** The latest ping in each channel, for each person. */
  readonly pings: readonly Ping[];
}

export interface Answer {
  readonly error?: string;
  readonly modal?: ModalInfo;
  readonly choices?: readonly { readonly name: string; readonly value: string }[];
}
